//! Times ntrugen beside pqcrypto-falcon, and prints a Markdown table. The argument is the number of calls.
//!
//! Both decode the key on each call. They take turns, with a new key each round, so that a change in the
//! machine's speed meets both alike; and each verifies what the other signed. "verify many" takes a
//! round's signatures in one call, which still decodes the key for each.
mod ours;

use pqcrypto_traits::sign::{DetachedSignature, PublicKey, SecretKey};
use std::time::{Duration, Instant};

const ROUND: usize = 100;

fn timed<T>(total: &mut Duration, count: usize, call: impl FnMut(usize) -> T) -> Vec<T> {
    let start = Instant::now();
    let results = (0..count).map(call).collect();
    *total += start.elapsed();
    results
}

fn print_row(
    scheme: &str,
    backend: &str,
    operation: &str,
    [ours, peer]: [Duration; 2],
    calls: usize,
) {
    let [ours, peer] = [ours, peer].map(|total| total.as_secs_f64() * 1e6 / calls as f64);
    println!(
        "| {scheme} | {backend} | {operation} | {ours:.2} | {peer:.1} | {:.1}x |",
        peer / ours
    );
}

macro_rules! compare {
    ($scheme:literal, $module:ident, $calls:expr) => {
        for (name, backend) in ours::backends() {
            use pqcrypto_falcon::$module as peer;
            let mut falcon = ours::Falcon::new($scheme, backend);
            let (mut signing, mut verifying) = ([Duration::ZERO; 2], [Duration::ZERO; 2]);
            let mut together = Duration::ZERO;
            for done in (0..$calls).step_by(ROUND) {
                let count = ROUND.min($calls - done);
                let (public, private) = peer::keypair();
                let text = |i: usize| [i as u8; 32];

                let by_us = timed(&mut signing[0], count, |i| {
                    falcon.sign(private.as_bytes(), &text(i))
                });
                let by_peer = timed(&mut signing[1], count, |i| {
                    peer::detached_sign(&text(i), &private)
                });
                let by_us: Vec<_> = by_us
                    .iter()
                    .map(|s| peer::DetachedSignature::from_bytes(s).unwrap())
                    .collect();

                let verdicts = timed(&mut verifying[0], count, |i| {
                    falcon.verify(public.as_bytes(), &text(i), by_peer[i].as_bytes())
                });
                assert!(
                    !verdicts.contains(&false),
                    "ntrugen refused the peer's signature"
                );
                let texts: Vec<_> = (0..count).map(text).collect();
                let verdicts = timed(&mut together, 1, |_| {
                    falcon.verify_many(
                        (0..count).map(|i| [public.as_bytes(), by_peer[i].as_bytes(), &texts[i]]),
                    )
                });
                assert!(verdicts[0], "ntrugen refused the peer's signatures");
                let verdicts = timed(&mut verifying[1], count, |i| {
                    peer::verify_detached_signature(&by_us[i], &text(i), &public).is_ok()
                });
                assert!(
                    !verdicts.contains(&false),
                    "the peer refused ntrugen's signature"
                );
            }
            print_row($scheme, &name, "sign", signing, $calls);
            print_row($scheme, &name, "verify", verifying, $calls);
            let many = [together, verifying[1]];
            print_row($scheme, &name, "verify many", many, $calls);
        }
    };
}

fn main() {
    let calls: usize = std::env::args()
        .nth(1)
        .and_then(|text| text.parse().ok())
        .expect("give a number of calls");
    println!("| Scheme | Back end | Operation | ntrugen, µs | pqcrypto-falcon, µs | Speed-up |");
    println!("|---|---|---|---|---|---|");
    compare!("falcon-512", falcon512, calls);
    compare!("falcon-1024", falcon1024, calls);
}
