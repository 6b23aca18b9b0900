// Makes a Falcon-512 pair, checks it, and prints it as PEM in the form that Bouncy Castle reads.
package main

// #cgo LDFLAGS: -lntrugen
// #include <ntrugen/bytes.h>
import "C"
import (
	"crypto/rand"
	"fmt"
	"log"
	"unsafe"
)

func must(status C.ntrugen_status) {
	if status != C.NTRUGEN_OK {
		log.Fatal(C.GoString(C.ntrugen_status_text(status)))
	}
}

func at(bytes []byte) unsafe.Pointer { return unsafe.Pointer(&bytes[0]) }
func text(s string) *C.char          { return (*C.char)(at([]byte(s + "\x00"))) }

func main() {
	capacity, workSize := C.ntrugen_bytes_capacity(), C.ntrugen_bytes_work_size()
	private, public, out := make([]byte, capacity), make([]byte, capacity), make([]byte, capacity)
	privateSize, publicSize, outSize := capacity, capacity, capacity
	seed, work := make([]byte, 32), at(make([]byte, workSize))
	if _, err := rand.Read(seed); err != nil {
		log.Fatal(err)
	}
	must(C.ntrugen_bytes_keygen(at(private), &privateSize, at(public), &publicSize, text("raw"),
		text("falcon-512"), (*C.uint8_t)(at(seed)), 32, 0, work, workSize))
	must(C.ntrugen_bytes_check(nil, at(public), publicSize, work, workSize))
	must(C.ntrugen_bytes_convert(at(out), &outSize, text("pem bouncycastle"), at(private), privateSize, work, workSize))
	publicSize = capacity
	must(C.ntrugen_bytes_public(at(public), &publicSize, text("pem"), at(private), privateSize, work, workSize))
	fmt.Printf("%s%s", out[:outSize], public[:publicSize])
}
