//! Prints the JSON Patch that turns one document into another.

mod json;

use json::{Json, Members};
use std::cmp::Ordering;

fn print_step(operation: &str, path: &str, value: Option<&Json>) {
    let value = value.map_or(String::new(), |value| format!(",\"value\":{value}"));
    println!("step {{\"op\":\"{operation}\",\"path\":\"{path}\"{value}}}");
}

fn member_path(path: &str, key: &str) -> String {
    format!("{path}/{}", key.replace('~', "~0").replace('/', "~1"))
}

struct Differ {
    fold_case: bool,
}

impl Differ {
    fn order_keys(&self, left: &str, right: &str) -> Ordering {
        if self.fold_case {
            left.to_ascii_lowercase().cmp(&right.to_ascii_lowercase())
        } else {
            left.cmp(right)
        }
    }

    fn compare(&self, path: &str, from: &mut Json, to: &mut Json) {
        match (from, to) {
            (Json::Array(from), Json::Array(to)) => self.compare_arrays(path, from, to),
            (Json::Object(from), Json::Object(to)) => self.compare_objects(path, from, to),
            (from, to) if from != to => print_step("replace", path, Some(to)),
            _ => {}
        }
    }

    fn compare_arrays(&self, path: &str, from: &mut [Json], to: &mut [Json]) {
        for (index, (old, new)) in from.iter_mut().zip(to.iter_mut()).enumerate() {
            self.compare(&format!("{path}/{index}"), old, new);
        }
        for _ in to.len()..from.len() {
            print_step("remove", &format!("{path}/{}", to.len()), None);
        }
        for element in to.iter().skip(from.len()) {
            print_step("add", &format!("{path}/-"), Some(element));
        }
    }

    fn compare_objects(&self, path: &str, from: &mut Members, to: &mut Members) {
        from.sort_by(|left, right| self.order_keys(&left.0, &right.0));
        to.sort_by(|left, right| self.order_keys(&left.0, &right.0));
        let mut additions = to.iter_mut().peekable();
        for (key, old) in from {
            while let Some((added_key, added)) =
                additions.next_if(|(other, _)| self.order_keys(other, key).is_lt())
            {
                print_step("add", &member_path(path, added_key), Some(added));
            }
            match additions.next_if(|(other, _)| self.order_keys(other, key).is_eq()) {
                Some((_, new)) => self.compare(&member_path(path, key), old, new),
                None => print_step("remove", &member_path(path, key), None),
            }
        }
        for (key, added) in additions {
            print_step("add", &member_path(path, key), Some(added));
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [mode, from, to, ..] = &args[..] else {
        return;
    };
    let (mut from, mut to) = (Json::parse(from), Json::parse(to));
    let differ = Differ {
        fold_case: mode != "exact",
    };
    differ.compare("", &mut from, &mut to);
    println!("from {from}\nto {to}");
}
