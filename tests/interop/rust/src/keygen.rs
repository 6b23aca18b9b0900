//! keygen CRATE DEGREE, as ../../peers.sh describes.
//!
//! pqcrypto-falcon takes no seed, so it makes an unrelated key for each, which is good only for timing.
use pqcrypto_traits::sign::{PublicKey, SecretKey};
use rand_core::{CryptoRng, Error, RngCore};
use std::{env, io, time::Instant};

/// A generator that gives the seed, and panics unless exactly that much is asked for.
struct Seed<'a>(&'a [u8]);

impl CryptoRng for Seed<'_> {}
impl RngCore for Seed<'_> {
    fn next_u32(&mut self) -> u32 {
        rand_core::impls::next_u32_via_fill(self)
    }
    fn next_u64(&mut self) -> u64 {
        rand_core::impls::next_u64_via_fill(self)
    }
    fn fill_bytes(&mut self, out: &mut [u8]) {
        out.copy_from_slice(std::mem::take(&mut self.0));
    }
    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Error> {
        self.fill_bytes(out);
        Ok(())
    }
}

macro_rules! fn_dsa {
    ($name:ident, $log_degree:expr, $seed:expr) => {{
        use $name::KeyPairGenerator;
        let mut public = vec![0; $name::vrfy_key_size($log_degree)];
        let mut private = vec![0; $name::sign_key_size($log_degree)];
        $name::KeyPairGeneratorStandard::default().keygen($log_degree, &mut Seed($seed), &mut private, &mut public);
        (public, private)
    }};
}

macro_rules! pqcrypto {
    ($name:ident) => {{
        let (public, private) = pqcrypto_falcon::$name::keypair();
        (public.as_bytes().to_vec(), private.as_bytes().to_vec())
    }};
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [name, degree] = &arguments[..] else {
        panic!("usage: keygen CRATE DEGREE");
    };
    let log_degree = degree.parse::<u32>().expect("degree").ilog2();
    for line in io::stdin().lines() {
        let line = line.expect("seed");
        let seed: Vec<u8> =
            (0..line.len()).step_by(2).map(|i| u8::from_str_radix(&line[i..i + 2], 16).expect("hex")).collect();
        let start = Instant::now();
        let (public, private) = match (name.as_str(), log_degree) {
            ("fn-dsa-0.3", _) => fn_dsa!(kgen_0_3, log_degree, &seed),
            ("fn-dsa-0.4", _) => fn_dsa!(fn_dsa, log_degree, &seed),
            ("pqcrypto-falcon", 9) => pqcrypto!(falcon512),
            ("pqcrypto-falcon", 10) => pqcrypto!(falcon1024),
            _ => panic!("no such crate, or no such degree in it"),
        };
        let microseconds = start.elapsed().as_micros();
        println!("{line} {} {} {microseconds}", hex(&public), hex(&private));
    }
}
