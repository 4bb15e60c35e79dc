package diag

import "strings"

// Closest returns the candidate that word is most likely a slip for, or "".
// Case is ignored, and about one letter in three may be wrong.
func Closest(word string, candidates []string) string {
	best, least := "", min(len(word)/3+2, 5)
	for _, candidate := range candidates {
		if gap := len(candidate) - len(word); gap >= least || -gap >= least {
			continue
		}
		if d := Distance(strings.ToLower(word), strings.ToLower(candidate)); d < least && d < len(word) {
			best, least = candidate, d
		}
	}
	return best
}

// Distance counts the bytes to insert, remove or replace to turn a into b.
func Distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
