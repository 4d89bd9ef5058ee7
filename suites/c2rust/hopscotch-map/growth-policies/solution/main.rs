//! Tracks the bucket count of a hash set under different growth policies.

const PRIMES: [u64; 18] = [
    1, 5, 17, 29, 37, 53, 67, 79, 97, 131, 193, 257, 389, 521, 769, 1031, 1543, 2053,
];

#[derive(Clone, Copy)]
enum Policy {
    PowerOfTwo { factor: u64 },
    Modulo,
    Prime,
}

impl Policy {
    fn round(self, request: u64) -> u64 {
        match self {
            _ if request == 0 => 0,
            Policy::PowerOfTwo { .. } => request.next_power_of_two(),
            Policy::Modulo => request,
            Policy::Prime => PRIMES[PRIMES.partition_point(|&prime| prime < request)],
        }
    }

    fn next(self, buckets: u64) -> u64 {
        let buckets = buckets.max(1);
        match self {
            Policy::PowerOfTwo { factor } => buckets * factor,
            Policy::Modulo => (buckets * 3).div_ceil(2),
            Policy::Prime => self.round(buckets + 1),
        }
    }
}

struct Table {
    policy: Policy,
    keys: u64,
    buckets: u64,
    load_eighths: u64,
}

impl Table {
    fn buckets_for(&self, keys: u64) -> u64 {
        (keys * 8).div_ceil(self.load_eighths)
    }

    fn resize(&mut self, request: u64) {
        self.buckets = self.policy.round(request.max(self.buckets_for(self.keys)));
    }

    fn add_key(&mut self) {
        if self.keys >= self.buckets * self.load_eighths / 8 {
            self.resize(self.policy.next(self.buckets));
        }
        self.keys += 1;
    }

    fn execute(&mut self, command: &str, amount: u64) {
        match command {
            "add" => (0..amount).for_each(|_| self.add_key()),
            "drop" => self.keys = self.keys.saturating_sub(amount),
            "load" => self.load_eighths = amount,
            "reserve" => self.resize(self.buckets_for(amount)),
            "rehash" if amount == u64::MAX => {
                println!("error: The hash table exceeds its maximum size.")
            }
            "rehash" => self.resize(amount),
            _ => {}
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [policy, request, commands @ ..] = &args[..] else {
        return;
    };
    let policy = match policy.as_str() {
        "double" => Policy::PowerOfTwo { factor: 2 },
        "quadruple" => Policy::PowerOfTwo { factor: 4 },
        "mod" => Policy::Modulo,
        "prime" => Policy::Prime,
        _ => return,
    };
    let buckets = policy.round(request.parse().expect("a bucket request"));
    let mut table = Table {
        policy,
        keys: 0,
        buckets,
        load_eighths: 4,
    };
    println!("start: {buckets} buckets");
    for command in commands.chunks_exact(2) {
        let name = &command[0];
        table.execute(name, command[1].parse().expect("a number"));
        println!("{name}: {} keys, {} buckets", table.keys, table.buckets);
    }
}
