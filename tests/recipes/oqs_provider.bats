#!/usr/bin/env bats
# Run by hand, with ntrugen on the path and oqs-provider installed.

load common

@test "OpenSSL signs with our key" {
    recipe "Signing with oqs-provider"
}

@test "an encrypted key goes to OpenSSL and back" {
    recipe "Encrypted keys, in both directions"
    grep -q "BEGIN ENCRYPTED PRIVATE KEY" openssl.key
    ntrugen check again.key falcon.key.pub --passphrase-file passphrase
}

@test "OpenSSL makes a certificate for our key" {
    recipe "A certificate"
}
