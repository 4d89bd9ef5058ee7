package main

import (
	"encoding/hex"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"
)

var alphabets = map[string]string{
	"bitcoin": "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz",
	"ripple":  "rpshnaf39wBUDNEGHJKLM4PQRST7VWXYZ2bcdeCg65jkm8oFqi1tuvAxyz",
}

func encode(data []byte, alphabet string) string {
	var digits []byte
	number, base, digit := new(big.Int).SetBytes(data), big.NewInt(58), new(big.Int)
	for number.Sign() > 0 {
		number.DivMod(number, base, digit)
		digits = append(digits, alphabet[digit.Int64()])
	}
	for at := 0; at < len(data) && data[at] == 0; at++ {
		digits = append(digits, alphabet[0])
	}
	slices.Reverse(digits)
	return string(digits)
}

func main() {
	alphabet, kind, value := alphabets[os.Args[1]], os.Args[2], os.Args[3]
	data := []byte(value)
	if kind == "hex" {
		var err error
		if data, err = hex.DecodeString(value); err != nil {
			fmt.Println("error: ValueError")
			return
		}
	} else if strings.ContainsFunc(value, func(r rune) bool { return r > 0x7f }) {
		fmt.Println("error: UnicodeEncodeError")
		return
	}
	encoded := encode(data, alphabet)
	fmt.Printf("encoded: %s\nlength: %d\n", encoded, len(encoded))
}
