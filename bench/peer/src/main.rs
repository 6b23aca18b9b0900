//! peer DEGREE COUNT: the mean time of that many Falcon key pairs from fn-dsa-kgen, in microseconds.
use fn_dsa_kgen::{sign_key_size, vrfy_key_size, KeyPairGenerator, KeyPairGeneratorStandard};
use rand_core::OsRng;
use std::{env, hint::black_box, time::Instant};

fn number(position: usize) -> u32 {
    env::args().nth(position).and_then(|text| text.parse().ok()).expect("usage: peer DEGREE COUNT")
}

fn main() {
    let (logn, count) = (number(1).ilog2(), number(2));
    let mut generator = KeyPairGeneratorStandard::default();
    let mut private = vec![0; sign_key_size(logn)];
    let mut public = vec![0; vrfy_key_size(logn)];
    let mut make_pair = || {
        generator.keygen(logn, &mut OsRng, &mut private, &mut public);
        black_box((&private, &public));
    };

    make_pair(); // Warms the caches.
    let start = Instant::now();
    for _ in 0..count {
        make_pair();
    }
    println!("{}", start.elapsed().as_secs_f64() * 1e6 / f64::from(count));
}
