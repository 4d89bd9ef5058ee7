//! Reading option tables from the arguments of the driver.

use crate::flags::Flags;
use crate::number::{leading_float, leading_int, leading_long};
use crate::table::{
    Callback, Contents, Declaration, Handler, HelpKind, Include, Names, Schema, Table,
};
use crate::text::non_empty;
use crate::variable::{Variable, Width};

const ARG_NONE: i32 = 0;
const ARG_STRING: i32 = 1;
const ARG_INT: i32 = 2;
const ARG_LONG: i32 = 3;
const ARG_INCLUDE_TABLE: i32 = 4;
const ARG_CALLBACK: i32 = 5;
const ARG_VAL: i32 = 7;
const ARG_FLOAT: i32 = 8;
const ARG_DOUBLE: i32 = 9;
const ARG_LONG_LONG: i32 = 10;
const ARG_ARGV: i32 = 12;
const ARG_SHORT: i32 = 13;

const FLAGS_SHIFT: u32 = 20;

/// Reads the outermost table up to its `end`, giving nothing if it is malformed.
pub fn read_schema(words: &mut impl Iterator<Item = String>) -> Option<Schema> {
    let mut schema = Schema::default();
    schema.root = read_table(words, &mut schema, None)?;
    Some(schema)
}

/// Reads one table, whose callbacks fall back on the inherited data if they have none.
fn read_table(
    words: &mut impl Iterator<Item = String>,
    schema: &mut Schema,
    inherited_data: Option<&str>,
) -> Option<Table> {
    let mut table = Table::default();
    let mut covering: Option<Callback> = None;
    loop {
        let word = words.next()?;
        let fields: Vec<&str> = word.split('|').collect();
        let [kind, flags, long, short, val, initial, description, argument, ..] = fields[..] else {
            table.includes.push(match word.as_str() {
                "end" => return Some(table),
                "autohelp" => automatic_help(schema),
                "autoalias" => automatic_aliases(),
                _ => return None,
            });
            continue;
        };
        let flags = Flags(u32::from_str_radix(flags, 16).unwrap_or(0) << FLAGS_SHIFT);
        let description = non_empty(description);
        let data = description.as_deref().or(inherited_data);
        match leading_int(kind) {
            ARG_INCLUDE_TABLE => {
                let contents = Contents::Table(read_table(words, schema, data)?);
                table.includes.push(Include {
                    description,
                    contents,
                });
            }
            ARG_CALLBACK => {
                covering = Some(Callback {
                    flags,
                    data: data.map(str::to_owned),
                });
                schema.callbacks.push(Callback {
                    flags,
                    data: description,
                });
            }
            kind => {
                table.options.push(schema.options.len());
                schema.options.push(Declaration {
                    names: Names {
                        long: non_empty(long),
                        short: short.chars().next(),
                    },
                    flags,
                    val: leading_int(val),
                    variable: initial_variable(kind, initial)?,
                    handler: covering.clone().map_or(Handler::Caller, Handler::Callback),
                    description,
                    argument_description: non_empty(argument),
                });
            }
        }
    }
}

fn initial_variable(kind: i32, initial: &str) -> Option<Variable> {
    let integer = |width: Width| Variable::Integer(width.wrap(leading_long(initial)), width);
    Some(match kind {
        ARG_NONE => Variable::Switch(leading_int(initial).into()),
        ARG_VAL => Variable::Constant(leading_int(initial).into()),
        ARG_SHORT => integer(Width::Short),
        ARG_INT => integer(Width::Int),
        ARG_LONG => integer(Width::Long),
        ARG_LONG_LONG => integer(Width::LongLong),
        ARG_FLOAT => Variable::Float(leading_float(initial) as f32),
        ARG_DOUBLE => Variable::Double(leading_float(initial)),
        ARG_STRING => Variable::Text(non_empty(initial)),
        ARG_ARGV => Variable::List(Vec::new()),
        _ => return None,
    })
}

fn automatic_help(schema: &mut Schema) -> Include {
    let mut table = Table::default();
    for (long, short, kind, description) in [
        ("help", Some('?'), HelpKind::Full, "Show this help message"),
        (
            "usage",
            None,
            HelpKind::Usage,
            "Display brief usage message",
        ),
    ] {
        table.options.push(schema.options.len());
        schema.options.push(Declaration {
            names: Names {
                long: Some(long.to_owned()),
                short,
            },
            flags: Flags::default(),
            val: 0,
            variable: Variable::Switch(0),
            handler: Handler::Help(kind),
            description: Some(description.to_owned()),
            argument_description: None,
        });
    }
    Include {
        description: Some("Help options:".to_owned()),
        contents: Contents::Table(table),
    }
}

fn automatic_aliases() -> Include {
    Include {
        description: Some("Options implemented via popt alias/exec:".to_owned()),
        contents: Contents::Aliases,
    }
}
