//! Decodes the LZ4 block format.

const MIN_MATCH: usize = 4;

/// Removes and returns the first `count` bytes, if there are that many.
pub fn take<'a>(input: &mut &'a [u8], count: usize) -> Option<&'a [u8]> {
    let (taken, rest) = input.split_at_checked(count)?;
    *input = rest;
    Some(taken)
}

fn extended_length(input: &mut &[u8], nibble: u8) -> Option<usize> {
    let mut length = usize::from(nibble);
    let mut continues = nibble == 15;
    while continues {
        let byte = take(input, 1)?[0];
        length += usize::from(byte);
        continues = byte == 255;
    }
    Some(length)
}

/// Returns the content of a block that follows `history`, or `None` if it is damaged.
pub fn decode(mut block: &[u8], history: &[u8]) -> Option<Vec<u8>> {
    let mut window = history.to_vec();
    loop {
        let token = take(&mut block, 1)?[0];
        let literal_count = extended_length(&mut block, token >> 4)?;
        window.extend_from_slice(take(&mut block, literal_count)?);
        if block.is_empty() {
            return Some(window.split_off(history.len()));
        }
        let offset = u16::from_le_bytes(take(&mut block, 2)?.try_into().ok()?);
        let source = window.len().checked_sub(offset.into())?;
        let length = MIN_MATCH + extended_length(&mut block, token & 15)?;
        for index in source..source + length {
            window.push(*window.get(index)?);
        }
    }
}
