import sys

from boltons.strutils import complement_int_list, format_int_list, int_ranges_from_int_list, parse_int_list

text, delimiter, dash = sys.argv[1:4]
window = [int(arg) for arg in sys.argv[4:]]
try:
    numbers = parse_int_list(text, delimiter, dash)
except ValueError:
    print("error: ValueError")
else:
    print("numbers:", numbers)
    print("compact:", format_int_list(numbers, delimiter, dash, delim_space=True))
    print("ranges:", int_ranges_from_int_list(text, delimiter, dash))
    print("missing:", complement_int_list(text, *window, delim=delimiter, range_delim=dash))
