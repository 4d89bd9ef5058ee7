//! Runs commands for modular arithmetic and primes.

mod bigint;

use bigint::BigInt;
use std::io;

const WITNESSES: [u32; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

fn is_one(value: &BigInt) -> bool {
    *value == 1.into()
}

fn is_congruent(value: &BigInt, residue: u32, modulus: u32) -> bool {
    value.floor_mod(&modulus.into()) == residue.into()
}

fn is_even(value: &BigInt) -> bool {
    is_congruent(value, 0, 2)
}

fn halve(value: &BigInt) -> BigInt {
    value / &2.into()
}

/// Writes a non-zero value as `odd * 2^twos` and returns `(odd, twos)`.
fn split_twos(mut value: BigInt) -> (BigInt, usize) {
    let mut twos = 0;
    while is_even(&value) {
        value = halve(&value);
        twos += 1;
    }
    (value, twos)
}

fn multiply_mod(a: &BigInt, b: &BigInt, modulus: &BigInt) -> BigInt {
    (a * b).floor_mod(modulus)
}

/// Yields `value`, its square, the square of that, and so on.
fn repeated_squares(value: BigInt, modulus: &BigInt) -> impl Iterator<Item = BigInt> + '_ {
    std::iter::successors(Some(value), |last| Some(multiply_mod(last, last, modulus)))
}

/// Raises `base` to an exponent that is not negative.
fn power_mod(base: &BigInt, exponent: &BigInt, modulus: &BigInt) -> BigInt {
    let mut result = BigInt::from(1);
    let mut remaining = exponent.clone();
    for square in repeated_squares(base.clone(), modulus) {
        if remaining.is_zero() {
            break;
        }
        if !is_even(&remaining) {
            result = multiply_mod(&result, &square, modulus);
        }
        remaining = halve(&remaining);
    }
    result
}

fn bezout(a: &BigInt, b: &BigInt) -> [BigInt; 3] {
    let mut upper = [1.into(), 0.into(), a.clone()];
    let mut lower = [0.into(), 1.into(), b.clone()];
    while !lower[2].is_zero() {
        let quotient = &upper[2] / &lower[2];
        let reduced = std::array::from_fn(|index| &upper[index] - &(&quotient * &lower[index]));
        (upper, lower) = (lower, reduced);
    }
    if upper[2].is_negative() {
        upper.map(|entry| -&entry)
    } else {
        upper
    }
}

fn inverse(value: &BigInt, modulus: &BigInt) -> Option<BigInt> {
    let [coefficient, _, gcd] = bezout(value, modulus);
    (*modulus >= 2.into() && is_one(&gcd)).then(|| coefficient.floor_mod(modulus))
}

fn signed_power_mod(base: &BigInt, exponent: &BigInt, modulus: &BigInt) -> Option<BigInt> {
    if *modulus < 2.into() {
        None
    } else if exponent.is_negative() {
        Some(power_mod(&inverse(base, modulus)?, &-exponent, modulus))
    } else {
        Some(power_mod(base, exponent, modulus))
    }
}

/// Computes the Kronecker symbol `(value|2^twos)`.
fn symbol_over_twos(value: &BigInt, twos: usize) -> i32 {
    if twos > 0 && is_even(value) {
        0
    } else if twos % 2 == 1 && (is_congruent(value, 3, 8) || is_congruent(value, 5, 8)) {
        -1
    } else {
        1
    }
}

fn jacobi(value: &BigInt, odd_modulus: &BigInt) -> i32 {
    let residue = value.floor_mod(odd_modulus);
    if residue.is_zero() {
        return i32::from(is_one(odd_modulus));
    }
    let (odd, twos) = split_twos(residue);
    let flips = is_congruent(&odd, 3, 4) && is_congruent(odd_modulus, 3, 4);
    let reciprocity = if flips { -1 } else { 1 };
    reciprocity * symbol_over_twos(odd_modulus, twos) * jacobi(odd_modulus, &odd)
}

fn kronecker(a: &BigInt, n: &BigInt) -> i32 {
    if n.is_zero() {
        return i32::from(is_one(&a.abs()));
    }
    let sign = if a.is_negative() && n.is_negative() {
        -1
    } else {
        1
    };
    let (odd, twos) = split_twos(n.abs());
    sign * symbol_over_twos(a, twos) * jacobi(a, &odd)
}

/// Finds a square root with the Tonelli-Shanks algorithm.
fn square_root_mod(value: &BigInt, prime: &BigInt) -> Option<BigInt> {
    match jacobi(value, prime) {
        0 => return Some(0.into()),
        -1 => return None,
        _ => {}
    }
    let (odd, mut order) = split_twos(prime - &1.into());
    let non_residue = (2..)
        .map(BigInt::from)
        .find(|candidate| jacobi(candidate, prime) == -1)?;
    let mut generator = power_mod(&non_residue, &odd, prime);
    let mut root = power_mod(value, &halve(&(&odd + &1.into())), prime);
    let mut excess = power_mod(value, &odd, prime);
    while !is_one(&excess) {
        let excess_order = repeated_squares(excess.clone(), prime)
            .take(order)
            .position(|square| is_one(&square))?;
        let correction = repeated_squares(generator, prime).nth(order - excess_order - 1)?;
        root = multiply_mod(&root, &correction, prime);
        generator = multiply_mod(&correction, &correction, prime);
        excess = multiply_mod(&excess, &generator, prime);
        order = excess_order;
    }
    Some(root)
}

fn is_strong_probable_prime(candidate: &BigInt, base: &BigInt) -> bool {
    let minus_one = candidate - &1.into();
    let (odd, twos) = split_twos(minus_one.clone());
    let power = power_mod(base, &odd, candidate);
    is_one(&power)
        || repeated_squares(power, candidate)
            .take(twos)
            .any(|square| square == minus_one)
}

fn is_prime(candidate: &BigInt) -> bool {
    let witnesses = WITNESSES.map(BigInt::from);
    if witnesses.iter().any(|prime| (candidate % prime).is_zero()) {
        return witnesses.contains(candidate);
    }
    !is_one(candidate)
        && witnesses
            .iter()
            .all(|base| is_strong_probable_prime(candidate, base))
}

fn next_prime(start: &BigInt, is_wanted: impl Fn(&BigInt) -> bool) -> BigInt {
    let mut candidate = start + &1.into();
    while !(is_wanted(&candidate) && is_prime(&candidate)) {
        candidate = &candidate + &1.into();
    }
    candidate
}

fn run(command: &str, operands: &[BigInt]) -> Option<String> {
    Some(match (command, operands) {
        ("inverse", [value, modulus]) => inverse(value, modulus)?.to_string(),
        ("powmod", [base, exponent, modulus]) => {
            signed_power_mod(base, exponent, modulus)?.to_string()
        }
        ("bezout", [a, b]) => bezout(a, b).map(|entry| entry.to_string()).join(" "),
        ("kronecker", [a, n]) => kronecker(a, n).to_string(),
        ("sqrtmod", [value, prime]) => square_root_mod(value, prime)?.to_string(),
        ("strong", [candidate, base]) if *base >= 2.into() => {
            u8::from(is_strong_probable_prime(candidate, base)).to_string()
        }
        ("next", [start]) => next_prime(start, |_| true).to_string(),
        ("next3", [start]) => next_prime(start, |prime| is_congruent(prime, 3, 4)).to_string(),
        _ => return None,
    })
}

fn main() -> io::Result<()> {
    for line in io::read_to_string(io::stdin())?.lines() {
        let mut words = line.split_whitespace();
        let Some(command) = words.next() else {
            continue;
        };
        let operands: Vec<BigInt> = words.map_while(BigInt::parse).collect();
        let result = run(command, &operands);
        println!("{command}: {}", result.as_deref().unwrap_or("error"));
    }
    Ok(())
}
