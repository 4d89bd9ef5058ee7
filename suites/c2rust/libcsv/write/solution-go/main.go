package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

func main() {
	if len(os.Args) < 3 || len(os.Args[1]) != 1 {
		fmt.Println("error: the quote must be one byte")
		return
	}
	quote := os.Args[1]
	room, _ := strconv.Atoi(os.Args[2])
	var fields []string
	for _, field := range os.Args[3:] {
		fields = append(fields, quote+strings.ReplaceAll(field, quote, quote+quote)+quote)
	}
	fmt.Println(strings.Join(fields, ","))
	for _, field := range fields {
		if len(field) > room {
			fmt.Println(len(field), "cut", field[:room])
		} else {
			fmt.Println(len(field), "fits", field)
		}
	}
}
