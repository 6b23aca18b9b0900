//! peer COUNT: the mean time of that many Falcon-512 key pairs from fn-dsa-kgen, in microseconds.
use fn_dsa_kgen::{sign_key_size, vrfy_key_size, KeyPairGenerator, KeyPairGenerator512, FN_DSA_LOGN_512};
use rand_core::OsRng;
use std::{env, hint::black_box, time::Instant};

fn main() {
    let count: u32 = env::args().nth(1).and_then(|text| text.parse().ok()).expect("usage: peer COUNT");
    let mut generator = KeyPairGenerator512::default();
    let mut private = [0; sign_key_size(FN_DSA_LOGN_512)];
    let mut public = [0; vrfy_key_size(FN_DSA_LOGN_512)];
    let mut make_pair = || {
        generator.keygen(FN_DSA_LOGN_512, &mut OsRng, &mut private, &mut public);
        black_box((&private, &public));
    };

    make_pair(); // Warms the caches.
    let start = Instant::now();
    for _ in 0..count {
        make_pair();
    }
    println!("{}", start.elapsed().as_secs_f64() * 1e6 / f64::from(count));
}
