# Joins files of `shamble-bench --benchmark_out` into one, with the first's context. It goes by their indents,
# so a file that was cut short gives the benchmarks that it finished.
FNR == 1 { head = "" }
!opened { head = head $0 "\n" }
!opened && /^  "benchmarks": \[/ { printf "%s", head; opened = 1 }
/^    \{/ { entry = "" }
/^    \}/ { printf "%s%s    }", entries++ ? ",\n" : "", entry }
{ entry = entry $0 "\n" }
END { if (opened) print "\n  ]\n}" }
