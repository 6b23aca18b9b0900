//! The part of <ntrugen/sign.h> that the benchmark calls.
use std::ffi::{c_char, c_int, c_void, CStr, CString};
use std::ptr::null;

pub type Backend = *const c_void;

#[repr(C)]
struct Message {
    data: *const u8,
    size: usize,
    callbacks: [*const c_void; 3],
}

#[repr(C)]
struct Signature {
    size: usize,
    bytes: [u8; 1462],
}

#[repr(C)]
struct Options {
    generator: extern "C" fn(*mut c_void, *mut u8, usize) -> c_int,
    generator_context: *const c_void,
    format: c_int,
    backend: Backend,
}

#[repr(C)]
struct Span(*const u8, usize);

/// The key, the signature and the message.
#[repr(C)]
struct Item([Span; 3]);

extern "C" {
    fn ntrugen_verify_many(
        verdicts: *mut c_int,
        scheme: *const c_void,
        items: *const Item,
        count: usize,
        backend: Backend,
        work: *mut u8,
        work_size: usize,
    ) -> c_int;
    fn getentropy(out: *mut u8, size: usize) -> c_int;
    fn ntrugen_scheme_find(name: *const c_char) -> *const c_void;
    fn ntrugen_backend_at(index: usize) -> Backend;
    fn ntrugen_backend_name(backend: Backend) -> *const c_char;
    fn ntrugen_sign_work_size(scheme: *const c_void) -> usize;
    fn ntrugen_sign_encoded(
        signature: *mut Signature,
        scheme: *const c_void,
        key: *const u8,
        key_size: usize,
        message: *const Message,
        options: *const Options,
        work: *mut u8,
        work_size: usize,
    ) -> c_int;
    fn ntrugen_verify_encoded(
        scheme: *const c_void,
        key: *const u8,
        key_size: usize,
        signature: *const u8,
        signature_size: usize,
        message: *const Message,
        backend: Backend,
        work: *mut u8,
        work_size: usize,
    ) -> c_int;
}

/// Like the peer, every signature asks the system for its randomness.
extern "C" fn system_generator(_: *mut c_void, out: *mut u8, size: usize) -> c_int {
    unsafe { getentropy(out, size) }
}

fn message(text: &[u8]) -> Message {
    Message {
        data: text.as_ptr(),
        size: text.len(),
        callbacks: [null(); 3],
    }
}

pub fn backends() -> Vec<(String, Backend)> {
    (0..)
        .map(|index| unsafe { ntrugen_backend_at(index) })
        .take_while(|backend| !backend.is_null())
        .map(|backend| {
            (
                unsafe { CStr::from_ptr(ntrugen_backend_name(backend)) }
                    .to_string_lossy()
                    .into(),
                backend,
            )
        })
        .collect()
}

pub struct Falcon {
    scheme: *const c_void,
    backend: Backend,
    work: Vec<u8>,
}

impl Falcon {
    pub fn new(name: &str, backend: Backend) -> Self {
        let name = CString::new(name).unwrap();
        let scheme = unsafe { ntrugen_scheme_find(name.as_ptr()) };
        Falcon {
            scheme,
            backend,
            work: vec![0; unsafe { ntrugen_sign_work_size(scheme) }],
        }
    }

    pub fn sign(&mut self, key: &[u8], text: &[u8]) -> Vec<u8> {
        let mut signature = Signature {
            size: 0,
            bytes: [0; 1462],
        };
        let options = Options {
            generator: system_generator,
            generator_context: null(),
            format: 0,
            backend: self.backend,
        };
        let status = unsafe {
            ntrugen_sign_encoded(
                &mut signature,
                self.scheme,
                key.as_ptr(),
                key.len(),
                &message(text),
                &options,
                self.work.as_mut_ptr(),
                self.work.len(),
            )
        };
        assert_eq!(status, 0, "ntrugen could not sign");
        signature.bytes[..signature.size].to_vec()
    }

    pub fn verify(&mut self, key: &[u8], text: &[u8], signature: &[u8]) -> bool {
        let status = unsafe {
            ntrugen_verify_encoded(
                self.scheme,
                key.as_ptr(),
                key.len(),
                signature.as_ptr(),
                signature.len(),
                &message(text),
                self.backend,
                self.work.as_mut_ptr(),
                self.work.len(),
            )
        };
        status == 0
    }

    /// Each item is a key, a signature and a message. The signer's work buffer is more than enough.
    pub fn verify_many<'a>(&mut self, items: impl Iterator<Item = [&'a [u8]; 3]>) -> bool {
        let items: Vec<_> = items
            .map(|item| Item(item.map(|bytes| Span(bytes.as_ptr(), bytes.len()))))
            .collect();
        let mut verdicts = vec![-1; items.len()];
        let status = unsafe {
            ntrugen_verify_many(
                verdicts.as_mut_ptr(),
                self.scheme,
                items.as_ptr(),
                items.len(),
                self.backend,
                self.work.as_mut_ptr(),
                self.work.len(),
            )
        };
        status == 0 && verdicts.iter().all(|&verdict| verdict == 0)
    }
}
