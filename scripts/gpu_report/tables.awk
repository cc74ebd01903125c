# Makes the report's tables from targets.txt and the merged results, of which the first are held to the targets.
# It exits with 1 if a benchmark's state hash is not the same in all of them.
FILENAME ~ /targets\.txt$/ {
    if (!/^#/) { ++targets; target_name[targets] = $1; target_field[targets] = $2; most[targets] = $3 }
    next
}
FNR == 1 { ++files }

/^ +"[a-z_0-9]+": / {
    key = $1; gsub(/[":]/, "", key)
    value = $0; sub(/^[^:]*: "?/, "", value); sub(/"?,?$/, "", value)
    field[key] = value
    if (key == "run_name") { name = value; sub(/\/iterations.*/, "", name) }
    if (/^      / && files == 1) { measured[name, key] = value }
    if (key ~ /^pass_/ && value + 0 > costliest_ms) { costliest_ms = value + 0; costliest = substr(key, 6, length(key) - 8) }
}

/^    \{/ { field["label"] = field["error_message"] = costliest = ""; costliest_ms = 0 }
/^    \}/ {
    row = "| " name " | " field["kernels"] " | " (name ~ /^(draw|frame)/ ? field["quality"] ", " field["size"] : "") " | "
    if (field["error_message"] != "") {
        rows = rows row "FAILED: " field["error_message"] " | | | | | |\n"
        next
    }
    hash = field["label"]; sub(/.*=/, "", hash)
    if (!(name in first_hash)) { first_hash[name] = hash }
    # Joined to "", they are compared as text even if they look like numbers.
    if (first_hash[name] "" != hash "") { hash = hash " DIFFERS"; differs = 1 }
    rows = rows row sprintf("%.3f | %.3f | %s %.3f | %.0f | %.0f%% | %s |\n", field["median_ms"], field["p99_ms"],
        costliest, costliest_ms, field["bytes_per_zombie"], 100 * field["other_load"], hash)
}

END {
    print "## Targets for an NVIDIA H100\n\n| Benchmark | Field | Target | Here | |\n|---|---|---|---|---|"
    for (each = 1; each <= targets; ++each) {
        value = measured[target_name[each], target_field[each]]
        printf "| %s | %s | %s | %s |\n", target_name[each], target_field[each], most[each],
            value == "" ? "| not measured" : sprintf("%.3f | %s", value, value + 0 <= most[each] + 0 ? "met" : "missed")
    }
    print "\n## Benchmarks\n"
    print "| Benchmark | Kernels | Picture | Median, ms | 99th percentile | Costliest pass | Bytes a zombie | Other load | State hash |"
    printf "|---|---|---|---|---|---|---|---|---|\n%s", rows
    exit differs
}
