package lesson

import (
	"strings"

	"podfit/core/internal/quantity"
	"podfit/core/internal/tree"
)

// bound is a range of counts or quantities: "2", "at least 500m", "at most 3" or "1Gi to 2Gi".
type bound struct {
	text        string
	least, most *quantity.Quantity
}

func (r *reader) bound(v *tree.Value) bound {
	least, most := v.Text, v.Text
	if rest, ok := strings.CutPrefix(v.Text, "at least "); ok {
		least, most = rest, ""
	} else if rest, ok := strings.CutPrefix(v.Text, "at most "); ok {
		least, most = "", rest
	} else if from, to, ok := strings.Cut(v.Text, " to "); ok {
		least, most = from, to
	}
	b, valid := bound{text: v.Text}, least+most != ""
	end := func(text string) *quantity.Quantity {
		if text == "" {
			return nil
		}
		q, err := quantity.Parse(strings.TrimSpace(text))
		valid = valid && err == nil
		return &q
	}
	if b.least, b.most = end(least), end(most); !valid || b.least != nil && !b.holds(*b.least) {
		r.failf(v.Place(), "expected an amount here, such as 2, \"at least 500m\", \"at most 3\" or \"1Gi to 2Gi\"")
	}
	return b
}

func (b bound) holds(q quantity.Quantity) bool {
	return (b.least == nil || q.Cmp(*b.least) >= 0) && (b.most == nil || q.Cmp(*b.most) <= 0)
}

func (b bound) counts(n int) bool { return b.holds(quantity.New(int64(n), quantity.Decimal)) }
