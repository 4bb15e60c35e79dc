package machine

import (
	"errors"
	"fmt"
	"strings"

	"podfit/core/internal/diag"
)

// Lookup finds a machine type by name, without regard to case. The error says what is wrong with a GKE custom type;
// for a name that is simply unknown, both results are nil.
func Lookup(name string) (*Type, error) {
	name = strings.ToLower(name)
	cloud := GKE
	if strings.Contains(name, "_") {
		cloud = AKS
	} else if strings.Contains(name, ".") {
		cloud = EKS
	}
	if t := cloud.shelf().byName[name]; t != nil {
		return t, nil
	}
	return customType(name)
}

// customFamily is what Compute Engine allows in a custom machine type.
type customFamily struct {
	name           string
	maxCPUs        int64
	minMiB, maxMiB int64 // for each vCPU; the suffix -ext lifts the upper limit, except on E2
}

var customFamilies = [...]customFamily{
	{"e2", 32, 512, 8192}, {"n1", 96, 921, 6656}, {"n2", 128, 512, 8192}, {"n2d", 96, 512, 8192},
	{"n4", 80, 2048, 8192}, {"n4d", 96, 512, 8192}, {"n4a", 64, 2048, 8192},
}

// customType reads FAMILY-custom-VCPUS-MIB. N1's have no prefix, and E2's may give a shared core in place of VCPUS.
func customType(name string) (*Type, error) {
	prefix, shape, found := strings.Cut(name, "custom-")
	if !found {
		return nil, nil
	}
	if prefix == "" {
		prefix = "n1-"
	}
	for _, family := range customFamilies {
		if prefix == family.name+"-" {
			return family.build(name, shape)
		}
	}
	return nil, errors.New("custom types come in the families e2, n1, n2, n2d, n4, n4a and n4d")
}

func (f customFamily) build(name, shape string) (*Type, error) {
	shape, extended := strings.CutSuffix(shape, "-ext")
	cpus, mib, _ := strings.Cut(shape, "-")
	t := &Type{Name: name, Cloud: GKE, Family: f.name, Arch: "amd64", CPUs: leadingNumber(cpus), MemoryMiB: leadingNumber(mib)}
	if f.name == "n4a" {
		t.Arch = "arm64"
	}
	least, most := f.minMiB*t.CPUs, f.maxMiB*t.CPUs
	if shared := GKE.shelf().byName[f.name+"-"+cpus]; shared != nil && shared.SharedCore {
		t.CPUs, t.SharedCore, cpus = shared.CPUs, true, "2"
		least, most = 1024, 2*shared.MemoryMiB
	} else if extended && f.name != "e2" {
		most = 1 << 20
	}
	t.hostCPUs = t.CPUs
	single := t.CPUs == 1 && f.name == "n1"
	switch {
	case fmt.Sprintf("%d-%d", t.CPUs, t.MemoryMiB) != cpus+"-"+mib:
		return nil, fmt.Errorf("a custom type is written as vCPUs, then MiB of memory: %s-custom-4-8192", f.name)
	case t.CPUs == 0 || t.CPUs > f.maxCPUs:
		return nil, fmt.Errorf("a custom %s machine has at least one and at most %d vCPUs", f.name, f.maxCPUs)
	case t.CPUs%2 == 1 && !single && t.Arch != "arm64":
		return nil, fmt.Errorf("a custom %s machine has an even number of vCPUs", f.name)
	case t.MemoryMiB < least || t.MemoryMiB > most || t.MemoryMiB%256 != 0:
		return nil, fmt.Errorf("its memory is in MiB: a multiple of 256, from %d to %d", (least+255)/256*256, most)
	}
	return t, nil
}

// Closest returns the name of the type that an unknown name is most likely a slip for, or "".
func Closest(name string) string {
	if t, _ := Lookup(azurePrefix + name); t != nil {
		return t.Name
	}
	var names []string
	for _, t := range Types() {
		names = append(names, t.Name)
	}
	return diag.Closest(name, names)
}
