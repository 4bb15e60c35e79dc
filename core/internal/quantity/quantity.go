// Package quantity reads, adds and prints Kubernetes resource quantities such
// as 250m, 1.5Gi and 1e3. Arithmetic is exact to a billionth and saturates at
// the ends of int64, so that a huge sum can never wrap into a small one.
package quantity

import (
	"cmp"
	"math"
	"strconv"
)

// Format is the family of suffixes that a quantity was written in, and prints in.
type Format uint8

// The three families: 1k, 1Ki and 1e3.
const (
	Decimal Format = iota
	Binary
	Exponent
)

const billion = 1_000_000_000

// Quantity is an amount of a resource. The zero value is 0.
type Quantity struct {
	whole  int64 // rounded down
	nanos  int32 // from 0 up to a billion, added to whole
	format Format
	// The API server keeps some spellings, such as 1.500, that it would not choose itself.
	spelling string
}

// New returns a whole amount.
func New(n int64, format Format) Quantity { return Quantity{whole: n, format: format} }

// Milli returns an amount of thousandths, such as millicores.
func Milli(n int64) Quantity {
	whole, rest := n/1000, n%1000
	if rest < 0 {
		whole, rest = whole-1, rest+1000
	}
	return Quantity{whole: whole, nanos: int32(rest) * 1_000_000}
}

// Bytes returns an amount that prints as Ki, Mi or Gi where it divides evenly.
func Bytes(n int64) Quantity { return New(n, Binary) }

// Format returns the family of suffixes that q prints in.
func (q Quantity) Format() Format { return q.format }

// In returns the same amount, printed in another family of suffixes.
func (q Quantity) In(format Format) Quantity {
	return Quantity{whole: q.whole, nanos: q.nanos, format: format}
}

// Value returns the amount rounded away from zero, as the scheduler counts bytes.
func (q Quantity) Value() int64 {
	if q.nanos > 0 && q.whole >= 0 {
		return Sum(q.whole, 1)
	}
	return q.whole
}

// MilliValue returns thousandths rounded away from zero, as the scheduler counts CPU.
func (q Quantity) MilliValue() int64 {
	if q.whole < 0 {
		return -q.Neg().MilliValue()
	}
	if q.whole > math.MaxInt64/1000 {
		return math.MaxInt64
	}
	return Sum(q.whole*1000, (int64(q.nanos)+999_999)/1_000_000)
}

// Float returns the nearest float, for percentages and ratios.
func (q Quantity) Float() float64 { return float64(q.whole) + float64(q.nanos)/billion }

// IsZero reports whether the amount is 0.
func (q Quantity) IsZero() bool { return q.whole == 0 && q.nanos == 0 }

// IsWhole reports whether the amount has no fraction.
func (q Quantity) IsWhole() bool { return q.nanos == 0 }

// Sign returns -1, 0 or 1.
func (q Quantity) Sign() int { return q.Cmp(Quantity{}) }

// Cmp returns -1, 0 or 1 as q is less than, equal to or more than other.
func (q Quantity) Cmp(other Quantity) int {
	if q.whole != other.whole {
		return cmp.Compare(q.whole, other.whole)
	}
	return cmp.Compare(int64(q.nanos), int64(other.nanos))
}

// Add returns the sum, in q's format unless q is zero.
func (q Quantity) Add(other Quantity) Quantity {
	sum := Quantity{whole: Sum(q.whole, other.whole), nanos: q.nanos + other.nanos, format: q.format}
	if q.IsZero() {
		sum.format = other.format
	}
	if sum.nanos >= billion {
		sum.whole, sum.nanos = Sum(sum.whole, 1), sum.nanos-billion
	}
	return sum
}

// Sub returns the difference.
func (q Quantity) Sub(other Quantity) Quantity { return q.Add(other.Neg()) }

// Neg returns the amount with the other sign.
func (q Quantity) Neg() Quantity {
	if q.nanos == 0 {
		return Quantity{whole: -q.whole, format: q.format}
	}
	return Quantity{whole: -q.whole - 1, nanos: billion - q.nanos, format: q.format}
}

// RoundUp rounds away from zero to a thousandth, as the API server does to every resource list.
func (q Quantity) RoundUp() Quantity {
	rest := q.nanos % 1_000_000
	switch {
	case rest == 0:
		return q
	case q.whole < 0:
		return q.Neg().RoundUp().Neg()
	}
	return q.Add(Quantity{nanos: 1_000_000 - rest, format: q.format})
}

// Sum adds two counts and stops at the ends of int64 rather than wrapping.
func Sum(a, b int64) int64 {
	switch {
	case b > 0 && a > math.MaxInt64-b:
		return math.MaxInt64
	case b < 0 && a < -math.MaxInt64-b:
		return -math.MaxInt64
	}
	return a + b
}

// String returns the spelling that kubectl prints.
func (q Quantity) String() string {
	switch {
	case q.spelling != "":
		return q.spelling
	case q.IsZero():
		return "0"
	case q.whole < 0:
		return "-" + q.Neg().String()
	case q.format == Binary && q.nanos == 0 && q.whole >= 1024:
		n, suffix := q.whole, ""
		for i := 0; n%1024 == 0; i++ {
			n, suffix = n/1024, binaryPrefixes[i:i+1]+"i"
		}
		return strconv.FormatInt(n, 10) + suffix
	}
	digits, exponent := strconv.FormatInt(q.whole, 10), 0
	if q.nanos > 0 {
		digits, exponent = digits+strconv.Itoa(billion + int(q.nanos))[1:], -9
		for digits[0] == '0' {
			digits = digits[1:]
		}
	}
	for len(digits) > 3 && digits[len(digits)-3:] == "000" {
		digits, exponent = digits[:len(digits)-3], exponent+3
	}
	switch {
	case exponent == 0:
		return digits
	case q.format == Exponent:
		return digits + "e" + strconv.Itoa(exponent)
	}
	return digits + string(decimalPrefixes[exponent/3+3])
}
