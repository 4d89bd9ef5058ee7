//! Reads a stream of LZ4 frames and prints their headers and contents.

mod block;
mod xxh32;

use std::fmt;
use std::io::{self, Read};
use xxh32::xxh32;

type Outcome<T> = Result<T, &'static str>;

const RESERVED_FLAG: &str = "ERROR_reservedFlag_set";
const BAD_BLOCK_SIZE: &str = "ERROR_maxBlockSize_invalid";
const STORED_BIT: u64 = 1 << 31;

fn require(condition: bool, error: &'static str) -> Outcome<()> {
    condition.then_some(()).ok_or(error)
}

struct Header {
    block_size_id: u64,
    independent_blocks: bool,
    has_block_checksums: bool,
    has_content_checksum: bool,
    content_size: u64,
    dictionary_id: u64,
}

impl fmt::Display for Header {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "block-size-id={} independent={} block-sums={} content-sum={} size={} dictionary={}",
            self.block_size_id,
            u8::from(self.independent_blocks),
            u8::from(self.has_block_checksums),
            u8::from(self.has_content_checksum),
            self.content_size,
            self.dictionary_id,
        )
    }
}

struct Stream<'a> {
    rest: &'a [u8],
}

impl<'a> Stream<'a> {
    fn bytes(&mut self, count: usize) -> Outcome<&'a [u8]> {
        block::take(&mut self.rest, count).ok_or("truncated")
    }

    fn number(&mut self, width: usize) -> Outcome<u64> {
        let bytes = self.bytes(width)?.iter().rev();
        Ok(bytes.fold(0, |value, &byte| (value << 8) | u64::from(byte)))
    }

    fn verify_checksum(&mut self, data: &[u8], error: &'static str) -> Outcome<()> {
        require(self.number(4)? == xxh32(data, 0).into(), error)
    }

    fn header(&mut self) -> Outcome<Header> {
        let start = self.rest;
        let flags = self.number(1)?;
        let has_flag = |bit: u32| flags & (1 << bit) != 0;
        require(!has_flag(1), RESERVED_FLAG)?;
        require(flags >> 6 == 1, "ERROR_headerVersion_wrong")?;

        let descriptor = self.number(1)?;
        let block_size_id = descriptor >> 4;
        require(descriptor & 0x80 == 0, RESERVED_FLAG)?;
        require(block_size_id >= 4, BAD_BLOCK_SIZE)?;
        require(descriptor & 0x0f == 0, RESERVED_FLAG)?;

        let content_size = if has_flag(3) { self.number(8)? } else { 0 };
        let dictionary_id = if has_flag(0) { self.number(4)? } else { 0 };
        let checksum = (xxh32(&start[..start.len() - self.rest.len()], 0) >> 8) & 0xff;
        require(
            self.number(1)? == checksum.into(),
            "ERROR_headerChecksum_invalid",
        )?;
        Ok(Header {
            block_size_id,
            independent_blocks: has_flag(5),
            has_block_checksums: has_flag(4),
            has_content_checksum: has_flag(2),
            content_size,
            dictionary_id,
        })
    }

    fn content(&mut self, header: &Header) -> Outcome<Vec<u8>> {
        let max_block_size = 1 << (8 + 2 * header.block_size_id);
        let mut content = Vec::new();
        while let word @ 1.. = self.number(4)? {
            let length = word & !STORED_BIT;
            require(length <= max_block_size, BAD_BLOCK_SIZE)?;
            let data = self.bytes(length as usize)?;
            if header.has_block_checksums {
                self.verify_checksum(data, "ERROR_blockChecksum_invalid")?;
            }
            if word & STORED_BIT != 0 {
                content.extend_from_slice(data);
            } else {
                let history = if header.independent_blocks {
                    &[]
                } else {
                    &content[..]
                };
                content.extend(block::decode(data, history).ok_or("ERROR_decompressionFailed")?);
            }
        }
        let size_is_right = header.content_size == 0 || header.content_size == content.len() as u64;
        require(size_is_right, "ERROR_frameSize_wrong")?;
        if header.has_content_checksum {
            self.verify_checksum(&content, "ERROR_contentChecksum_invalid")?;
        }
        Ok(content)
    }

    /// Prints the header of the next frame and returns its content.
    fn frame(&mut self) -> Outcome<Vec<u8>> {
        match self.number(4)? {
            0x184D_2A50..=0x184D_2A5F => {
                let length = self.number(4)?;
                println!("skippable frame");
                self.bytes(length as usize)?;
                Ok(Vec::new())
            }
            0x184D_2204 => {
                let header = self.header()?;
                println!("frame: {header}");
                self.content(&header)
            }
            _ => Err("ERROR_frameType_unknown"),
        }
    }
}

fn main() -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let mut stream = Stream { rest: &input };
    while !stream.rest.is_empty() {
        match stream.frame() {
            Ok(content) => {
                let next = input.len() - stream.rest.len();
                println!("{} bytes, next at {next}", content.len());
                println!("{}", String::from_utf8_lossy(&content));
            }
            Err(name) => {
                println!("error: {name}");
                break;
            }
        }
    }
    Ok(())
}
