// Package hash computes XXH64.
package hash

import (
	"encoding/binary"
	"math/bits"
)

const (
	p1 uint64 = 0x9E3779B185EBCA87
	p2 uint64 = 0xC2B2AE3D27D4EB4F
	p3 uint64 = 0x165667B19E3779F9
	p4 uint64 = 0x85EBCA77C2B2AE63
	p5 uint64 = 0x27D4EB2F165667C5
)

func round(acc, word uint64) uint64 {
	return bits.RotateLeft64(acc+word*p2, 31) * p1
}

// stripes hashes the whole 32-byte stripes of the data.
func stripes(data []byte, seed uint64) (h uint64) {
	lanes := [4]uint64{seed + p1 + p2, seed + p2, seed, seed - p1}
	for at := 0; at < len(data)/32*32; at += 8 {
		lanes[at/8%4] = round(lanes[at/8%4], binary.LittleEndian.Uint64(data[at:]))
	}
	for index, turn := range [4]int{1, 7, 12, 18} {
		h += bits.RotateLeft64(lanes[index], turn)
	}
	for _, lane := range lanes {
		h = (h^round(0, lane))*p1 + p4
	}
	return h
}

// Sum gives the hash of the data under a seed.
func Sum(data []byte, seed uint64) uint64 {
	h := seed + p5
	if len(data) >= 32 {
		h = stripes(data, seed)
	}
	h += uint64(len(data))
	rest := data[len(data)/32*32:]
	for ; len(rest) >= 8; rest = rest[8:] {
		h = bits.RotateLeft64(h^round(0, binary.LittleEndian.Uint64(rest)), 27)*p1 + p4
	}
	if len(rest) >= 4 {
		h = bits.RotateLeft64(h^uint64(binary.LittleEndian.Uint32(rest))*p1, 23)*p2 + p3
		rest = rest[4:]
	}
	for _, octet := range rest {
		h = bits.RotateLeft64(h^uint64(octet)*p5, 11) * p1
	}
	h = (h ^ h>>33) * p2
	h = (h ^ h>>29) * p3
	return h ^ h>>32
}
