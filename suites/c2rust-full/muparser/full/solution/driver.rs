//! Carries out the commands.

use crate::callbacks::weigh;
use crate::environment::{Environment, Refusal, Separators, Variables, ROW_COUNT};
use crate::expression::{evaluate_all, Expression};
use crate::function::Function;
use crate::operator::{Binary, BinaryAction, Precedence, Prefix};
use crate::parser::{parse, Fault, UnknownNames};

const DIFFERENCE_STEP: f64 = 0.25;
/// Smaller magnitudes are printed as zero, without a sign.
const SMALLEST_PRINTED: f64 = 5e-7;

/// Runs the command `name X Y`, and returns the line that it prints, if there is one.
pub fn run(environment: &mut Environment, name: &str, x: &str, y: &str) -> Option<String> {
    let answer = match name {
        "eval" => evaluate_repeatedly(environment, x, number(y)),
        "bulk" => evaluate_rows(environment, x),
        "used" => list_used_variables(environment, x),
        "diff" => differentiate(environment, x, number(y)),
        "list" => Ok(list_values(environment)),
        _ => {
            let refusal = configure(environment, name, x, y).err()?;
            return Some(format!("refused {}", refusal as u8));
        }
    };
    Some(answer.unwrap_or_else(|Fault| "invalid".to_owned()))
}

fn number(text: &str) -> f64 {
    text.trim().parse().unwrap_or(0.0)
}

fn format_number(value: f64) -> String {
    let negligible = value.abs() < SMALLEST_PRINTED;
    format!(" {:.6}", if negligible { 0.0 } else { value })
}

fn compile(environment: &mut Environment, text: &str) -> Result<Vec<Expression>, Fault> {
    Ok(parse(text, environment, UnknownNames::Rejected)?.parts)
}

fn last_value(parts: &[Expression], variables: &mut Variables, row: usize) -> f64 {
    evaluate_all(parts, variables, row)
        .pop()
        .expect("an expression has at least one part")
}

fn evaluate_repeatedly(
    environment: &mut Environment,
    text: &str,
    times: f64,
) -> Result<String, Fault> {
    let parts = compile(environment, text)?;
    Ok((0..times.ceil().max(1.0) as usize)
        .flat_map(|_| evaluate_all(&parts, &mut environment.variables, 0))
        .map(format_number)
        .collect())
}

fn evaluate_rows(environment: &mut Environment, text: &str) -> Result<String, Fault> {
    let parts = compile(environment, text)?;
    Ok((0..ROW_COUNT)
        .map(|row| format_number(last_value(&parts, &mut environment.variables, row)))
        .collect())
}

fn differentiate(environment: &mut Environment, text: &str, point: f64) -> Result<String, Fault> {
    let parts = compile(environment, text)?;
    let variables = &mut environment.variables;
    let saved_rows = variables.get("x").copied();
    let [far_above, above, below, far_below] = [2.0, 1.0, -1.0, -2.0].map(|steps| {
        if let Some(rows) = variables.get_mut("x") {
            rows[0] = point + steps * DIFFERENCE_STEP;
        }
        last_value(&parts, variables, 0)
    });
    if let Some(rows) = saved_rows {
        variables.insert("x".to_owned(), rows);
    }
    let slope = (-far_above + 8.0 * above - 8.0 * below + far_below) / (12.0 * DIFFERENCE_STEP);
    Ok(format_number(slope))
}

fn list_used_variables(environment: &mut Environment, text: &str) -> Result<String, Fault> {
    let names = parse(text, environment, UnknownNames::Tolerated)?.variable_names;
    let entries = names.iter().map(|name| {
        let known = environment.variables.contains_key(name);
        format!(" {name}{}", if known { "" } else { "?" })
    });
    Ok(entries.collect())
}

fn list_values(environment: &Environment) -> String {
    let variables = environment
        .variables
        .iter()
        .map(|(name, rows)| format!(" {name}{}", format_number(rows[0])));
    let constants = environment
        .constants
        .iter()
        .map(|(name, value)| format!(" const {name}{}", format_number(*value)));
    variables.chain(constants).collect()
}

/// Runs a command that changes a definition or a setting.
fn configure(environment: &mut Environment, name: &str, x: &str, y: &str) -> Result<(), Refusal> {
    let value = number(y);
    let precedence = value as Precedence;
    let weigh_pair: BinaryAction = |a, b| weigh(&[a, b]);
    match name {
        "var" => environment.define_variable(x, value)?,
        "const" => environment.define_constant(x, value)?,
        "string" => environment.define_string(x, y)?,
        "fun" => environment.define_function(x, Function::Unary(|a| weigh(&[a])))?,
        "left" => environment.define_binary(x, Binary::left(precedence, weigh_pair))?,
        "right" => environment.define_binary(x, Binary::right(precedence, weigh_pair))?,
        "prefix" => {
            let action = |a| 3.0 - a;
            environment.define_prefix(x, Prefix { precedence, action })?;
        }
        "postfix" if value == 0.0 => environment.define_postfix(x, |a| a + 0.5)?,
        "postfix" => environment.define_postfix(x, |a| a * 4.0)?,
        "factory" => environment.creates_variables = true,
        "octal" => environment.reads_octal = true,
        "separators" => {
            let mut characters = x.chars();
            environment.separators = Separators {
                decimal: characters.next().unwrap_or_default(),
                argument: characters.next().unwrap_or_default(),
            };
        }
        "reset-locale" => environment.separators = Separators::default(),
        "remove" => {
            environment.variables.remove(x);
        }
        "clear" => clear(environment, x),
        // Neither `optimize` nor `copy` has a visible effect.
        _ => {}
    }
    Ok(())
}

fn clear(environment: &mut Environment, kind: &str) {
    match kind {
        "var" => environment.variables.clear(),
        "const" => {
            environment.constants.clear();
            environment.strings.clear();
        }
        "fun" => environment.functions.clear(),
        "binary" => environment.defined_binaries.clear(),
        "prefix" => environment.prefixes.clear(),
        _ => environment.postfixes.clear(),
    }
}
