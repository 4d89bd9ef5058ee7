package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

// regroup gives the groups in decimal, and false if the values cannot be converted.
func regroup(values []string, from, to int, pads bool) ([]string, bool) {
	var groups []string
	var group uint64
	filled := 0
	for _, text := range values {
		value, err := strconv.ParseInt(text, 10, 64)
		if err != nil || value < 0 || value>>from != 0 {
			return nil, false
		}
		for bit := from - 1; bit >= 0; bit-- {
			group = group<<1 | uint64(value>>bit&1)
			if filled++; filled == to {
				groups = append(groups, strconv.FormatUint(group, 10))
				group, filled = 0, 0
			}
		}
	}
	if !pads {
		return groups, filled < from && group == 0
	}
	if filled > 0 {
		groups = append(groups, strconv.FormatUint(group<<(to-filled), 10))
	}
	return groups, true
}

func main() {
	from, _ := strconv.Atoi(os.Args[1])
	to, _ := strconv.Atoi(os.Args[2])
	if groups, ok := regroup(os.Args[4:], from, to, os.Args[3] == "pad"); ok {
		fmt.Printf("[%s]\n", strings.Join(groups, ", "))
	} else {
		fmt.Println("error: cannot convert")
	}
}
