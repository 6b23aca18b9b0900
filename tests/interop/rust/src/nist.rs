//! nist VARIANT ARGUMENTS
//!
//! What ../../nist.c does with those arguments, by pqcrypto-falcon.
use pqcrypto_traits::sign::{DetachedSignature, PublicKey, SecretKey, SignedMessage};
use std::{env, fs, process::ExitCode};

macro_rules! run {
    ($module:ident, $action:expr, $paths:expr) => {{
        use pqcrypto_falcon::$module as falcon;
        let read = |i: usize| fs::read(&$paths[i]).expect("input file");
        let write = |i: usize, bytes: &[u8]| fs::write(&$paths[i], bytes).map(|_| true).expect("output file");
        let private = || falcon::SecretKey::from_bytes(&read(0)).expect("private key");
        let public = || falcon::PublicKey::from_bytes(&read(0)).expect("public key");
        match $action {
            "keypair" => {
                let (public, private) = falcon::keypair();
                write(0, public.as_bytes()) && write(1, private.as_bytes())
            }
            "signature" => write(2, falcon::detached_sign(&read(1), &private()).as_bytes()),
            "sign" => write(2, falcon::sign(&read(1), &private()).as_bytes()),
            "verify" => {
                let signature = falcon::DetachedSignature::from_bytes(&read(2)).expect("signature");
                falcon::verify_detached_signature(&signature, &read(1), &public()).is_ok()
            }
            "open" => {
                let signed = falcon::SignedMessage::from_bytes(&read(1)).expect("signed message");
                falcon::open(&signed, &public()).map_or(false, |message| write(2, &message))
            }
            _ => panic!("no such action"),
        }
    }};
}

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (action, paths) = (arguments[1].as_str(), &arguments[2..]);
    let done = match arguments[0].as_str() {
        "falcon-512" => run!(falcon512, action, paths),
        "falcon-1024" => run!(falcon1024, action, paths),
        "falcon-padded-512" => run!(falconpadded512, action, paths),
        "falcon-padded-1024" => run!(falconpadded1024, action, paths),
        _ => panic!("no such variant"),
    };
    ExitCode::from(!done as u8)
}
