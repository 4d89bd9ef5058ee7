module xxh64

go 1.22
