//! Parses chunks of CSV with a field buffer that may only grow up to a limit.

#[derive(Clone, Copy)]
enum State {
    BeforeRow,
    BeforeField,
    Unquoted,
    Quoted,
    /// The provisional bytes start at `quote_index` in the field.
    AfterQuote {
        quote_index: usize,
    },
}

struct Parser {
    state: State,
    field: String,
    buffer_size: usize,
    reserved_bytes: usize,
    block_size: usize,
    memory_limit: usize,
}

impl Parser {
    /// Returns whether the buffer could be enlarged.
    fn grow(&mut self) -> bool {
        let mut increment = self.block_size;
        while increment > 0 {
            let request = self.buffer_size + increment;
            if request <= self.memory_limit {
                println!("alloc {request} ok");
                self.buffer_size = request;
                return true;
            }
            println!("alloc {request} refused");
            increment /= 2;
        }
        false
    }

    /// Returns the number of bytes consumed.
    fn feed(&mut self, chunk: &str) -> usize {
        if !chunk.is_empty() && self.buffer_size == 0 && !self.grow() {
            return 0;
        }
        for (offset, character) in chunk.char_indices() {
            if self.field.len() + self.reserved_bytes == self.buffer_size && !self.grow() {
                return offset;
            }
            self.consume(character);
        }
        chunk.len()
    }

    fn consume(&mut self, character: char) {
        match (self.state, character) {
            (State::Quoted, '"') => self.keep_provisional_quote(),
            (State::Quoted, _) => self.field.push(character),
            (_, ',') => self.end_field(),
            (_, '\r' | '\n') => self.end_row(),
            (State::BeforeRow | State::BeforeField, ' ' | '\t') => {}
            (State::BeforeRow | State::BeforeField, '"') => self.state = State::Quoted,
            (State::BeforeRow | State::BeforeField | State::Unquoted, _) => {
                self.field.push(character);
                self.state = State::Unquoted;
            }
            (State::AfterQuote { .. }, ' ' | '\t') => self.field.push(character),
            (State::AfterQuote { quote_index }, '"') if quote_index + 1 == self.field.len() => {
                self.state = State::Quoted;
            }
            (State::AfterQuote { .. }, '"') => self.keep_provisional_quote(),
            (State::AfterQuote { .. }, _) => {
                self.field.push(character);
                self.state = State::Quoted;
            }
        }
    }

    fn keep_provisional_quote(&mut self) {
        self.state = State::AfterQuote {
            quote_index: self.field.len(),
        };
        self.field.push('"');
    }

    fn end_field(&mut self) {
        let text = match self.state {
            State::Unquoted => self.field.trim_end_matches([' ', '\t']),
            State::AfterQuote { quote_index } => &self.field[..quote_index],
            _ => &self.field,
        };
        println!("field <{text}>");
        self.field.clear();
        self.state = State::BeforeField;
    }

    fn end_row(&mut self) {
        if !matches!(self.state, State::BeforeRow) {
            self.end_field();
            println!("row");
            self.state = State::BeforeRow;
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [mode, block_size, memory_limit, chunks @ ..] = &args[..] else {
        return;
    };
    let mut parser = Parser {
        state: State::BeforeRow,
        field: String::new(),
        buffer_size: 0,
        reserved_bytes: usize::from(mode == "terminated"),
        block_size: block_size.parse().expect("a block size"),
        memory_limit: memory_limit.parse().expect("a memory limit"),
    };
    for chunk in chunks {
        let used = parser.feed(chunk);
        println!(
            "used {used} of {}, buffer {}",
            chunk.len(),
            parser.buffer_size
        );
        if used < chunk.len() {
            println!("error: memory exhausted while increasing buffer size");
            parser.end_row();
        }
    }
    parser.end_row();
    println!("end");
}
