package machine

import (
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"podfit/core/internal/kube"
	"podfit/core/internal/release"
	"podfit/core/internal/tree"
)

func nodeOfType(t *testing.T, name string) (*kube.Node, *Pool) {
	t.Helper()
	fleet := Build([]*tree.Value{tree.Map("nodePools", tree.List(tree.Map("name", "n", "machineType", name)))}, release.Default())
	require.Len(t, fleet.Nodes, 1, "%s: %v", name, fleet.Diagnostics)
	return kube.ReadNode(fleet.Nodes[0].Object), fleet.Nodes[0].Pool
}

func TestEveryTypeMakesANodeWhoseArithmeticAddsUp(t *testing.T) {
	for _, each := range Types() {
		node, pool := nodeOfType(t, each.Name)
		assert.Equal(t, each.CPUs*1000, node.Capacity.Amount(kube.CPU), each.Name)
		assert.Equal(t, each.GPUs, node.Allocatable.Amount(each.GPUResource()), each.Name)
		assert.InEpsilon(t, each.MemoryMiB*mib, node.Capacity.Amount(kube.Memory), 0.11, each.Name)
		for key, value := range node.Labels {
			assert.True(t, isKey(key) && isLabelValue(value), "%s: %s=%s", each.Name, key, value)
		}
		for _, b := range pool.Budgets {
			left := b.Advertised - b.Kernel.Amount - b.Reserved.Amount - b.Eviction.Amount
			assert.Positive(t, left, "%s %s", each.Name, b.Resource)
			assert.Equal(t, left, node.Allocatable.Amount(b.Resource), "%s %s", each.Name, b.Resource)
		}
	}
}

// The clouds' full tables are not ours to ship. To check the catalogue against them, set PODFIT_MACHINE_TABLES to a
// folder with gke.csv, eks.csv and aks.csv, whose columns start: name, vcpu, memory_mib, arch, gpus, gpu_model,
// shared_core, max_pods.
func TestCatalogueAgreesWithTheCloudsTables(t *testing.T) {
	folder := os.Getenv("PODFIT_MACHINE_TABLES")
	if folder == "" {
		t.Skip("PODFIT_MACHINE_TABLES is not set")
	}
	for cloud := GKE; cloud <= AKS; cloud++ {
		text, err := os.ReadFile(filepath.Join(folder, strings.ToLower(cloud.String())+".csv"))
		require.NoError(t, err)
		rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
		require.NoError(t, err)
		assert.Len(t, cloud.shelf().types, len(rows)-1)
		for _, row := range rows[1:] {
			node, pool := nodeOfType(t, row[0])
			made, gpus, addresses := pool.Type, 1.0, ""
			if row[4] != "" {
				gpus = math.Ceil(decimal(row[4]))
			}
			if cloud == EKS {
				addresses = strconv.FormatInt(made.enis*(made.ipsPerENI-1)+2, 10)
			}
			assert.Equal(t, append(row[:4:4], strconv.Itoa(int(gpus)), row[5], row[6], row[7]), []string{
				node.Labels["node.kubernetes.io/instance-type"], strconv.FormatInt(node.Capacity[kube.CPU].Value(), 10), strconv.FormatInt(made.MemoryMiB, 10),
				node.Labels[archLabel], node.Capacity[made.GPUResource()].String(), made.GPUModel, strconv.FormatBool(made.SharedCore), addresses,
			})
		}
	}
}
