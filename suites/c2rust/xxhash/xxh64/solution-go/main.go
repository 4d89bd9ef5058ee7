package main

import (
	"fmt"
	"io"
	"os"
	"strconv"

	"xxh64/hash"
)

func main() {
	text := ""
	if len(os.Args) > 1 {
		text = os.Args[1]
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		fmt.Println("error: bad seed")
		return
	}
	data, _ := io.ReadAll(os.Stdin)
	fmt.Printf("%016x  %d\n", hash.Sum(data, seed), len(data))
}
