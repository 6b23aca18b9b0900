//! readers CRATE sign|verify KEY MESSAGE SIGNATURE
//!
//! Signs or verifies with a raw key file. Exits with 1 for a wrong signature, and panics on a key that the
//! crate does not take.
use std::{env, fs, process::ExitCode};

macro_rules! pqcrypto {
    ($name:ident) => {
        mod $name {
            use pqcrypto_falcon::$name as falcon;
            use pqcrypto_traits::sign::{DetachedSignature, PublicKey, SecretKey};

            pub fn sign(key: &[u8], message: &[u8]) -> Vec<u8> {
                let key = falcon::SecretKey::from_bytes(key).expect("private key");
                falcon::detached_sign(message, &key).as_bytes().to_vec()
            }

            pub fn verify(key: &[u8], message: &[u8], signature: &[u8]) -> bool {
                let key = falcon::PublicKey::from_bytes(key).expect("public key");
                let signature = falcon::DetachedSignature::from_bytes(signature).expect("signature");
                falcon::verify_detached_signature(&signature, message, &key).is_ok()
            }
        }
    };
}
pqcrypto!(falcon512);
pqcrypto!(falcon1024);

mod provisional {
    use fn_dsa::{SigningKey, VerifyingKey, DOMAIN_NONE, HASH_ID_RAW};

    pub fn sign(key: &[u8], message: &[u8]) -> Vec<u8> {
        let mut key = fn_dsa::SigningKeyStandard::decode(key).expect("private key");
        let mut signature = vec![0; fn_dsa::signature_size(key.get_logn())];
        key.sign(&mut rand_core::OsRng, &DOMAIN_NONE, &HASH_ID_RAW, message, &mut signature).expect("signing");
        signature
    }

    pub fn verify(key: &[u8], message: &[u8], signature: &[u8]) -> bool {
        let key = fn_dsa::VerifyingKeyStandard::decode(key).expect("public key");
        key.verify(signature, &DOMAIN_NONE, &HASH_ID_RAW, message)
    }
}

type Sign = fn(&[u8], &[u8]) -> Vec<u8>;
type Verify = fn(&[u8], &[u8], &[u8]) -> bool;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [reader, action, key, message, signature] = &arguments[..] else {
        panic!("usage: readers CRATE sign|verify KEY MESSAGE SIGNATURE");
    };
    let (key, message) = (fs::read(key).expect("key file"), fs::read(message).expect("message file"));
    let log_degree = key[0] & 15;
    let (sign, verify): (Sign, Verify) = match (reader.as_str(), log_degree) {
        ("pqcrypto-falcon", 9) => (falcon512::sign, falcon512::verify),
        ("pqcrypto-falcon", 10) => (falcon1024::sign, falcon1024::verify),
        ("fn-dsa", _) => (provisional::sign, provisional::verify),
        _ => panic!("no such crate, or no such degree in it"),
    };

    if action == "sign" {
        fs::write(signature, sign(&key, &message)).expect("signature file");
    } else if !verify(&key, &message, &fs::read(signature).expect("signature file")) {
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
