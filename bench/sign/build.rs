//! Links the static library in the directory that NTRUGEN_BUILD names.
fn main() {
    let build =
        std::env::var("NTRUGEN_BUILD").expect("run bench/sign/run, which sets NTRUGEN_BUILD");
    println!("cargo:rustc-link-search=native={build}");
    println!("cargo:rustc-link-lib=static=ntrugen");
    println!("cargo:rerun-if-changed={build}/libntrugen.a");
    println!("cargo:rerun-if-env-changed=NTRUGEN_BUILD");
}
