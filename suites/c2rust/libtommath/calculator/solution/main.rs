//! Evaluates big-integer expressions in reverse Polish notation.

mod bigint;

use bigint::BigInt;

const MAX_TOKENS: usize = 64;

fn gcd(mut a: BigInt, mut b: BigInt) -> BigInt {
    while !b.is_zero() {
        let remainder = &a % &b;
        (a, b) = (b, remainder);
    }
    a.abs()
}

fn power(base: &BigInt, exponent: usize) -> BigInt {
    (0..exponent).fold(BigInt::from(1), |product, _| &product * base)
}

/// Applies Newton's method, descending from a power of ten above the root.
fn square_root(value: &BigInt) -> BigInt {
    let mut root = power(&10.into(), value.to_string().len().div_ceil(2));
    while &root * &root > *value {
        root = &(&root + &(value / &root)) / &2.into();
    }
    root
}

/// Pops the operands of an operator and returns its result.
fn evaluate(operator: &str, stack: &mut Vec<BigInt>) -> Option<BigInt> {
    let b = stack.pop()?;
    match operator {
        "sqr" => return Some(&b * &b),
        "sqrt" => return (!b.is_negative()).then(|| square_root(&b)),
        _ => {}
    }
    let a = stack.pop()?;
    Some(match operator {
        "+" => &a + &b,
        "-" => &a - &b,
        "*" => &a * &b,
        "/" if !b.is_zero() => &a / &b,
        "rem" if !b.is_zero() => &a % &b,
        "mod" if !b.is_zero() => a.floor_mod(&b),
        "gcd" => gcd(a, b),
        "pow" => power(&a, b.to_string().parse().ok()?),
        _ => return None,
    })
}

fn main() {
    let mut stack = Vec::new();
    for (index, token) in std::env::args().skip(1).take(MAX_TOKENS).enumerate() {
        let value = if token.bytes().any(|byte| byte.is_ascii_digit()) {
            BigInt::parse(&token)
        } else {
            evaluate(&token, &mut stack).inspect(|result| println!("{token} -> {result}"))
        };
        let Some(value) = value else {
            println!("error: token {} ({token})", index + 1);
            return;
        };
        stack.push(value);
    }
}
