package machine

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyLabelsOfKubernetesAndTheCloudsAreAutomatic(t *testing.T) {
	for key, want := range map[string]bool{
		"kubernetes.io/arch":                       true,
		"karpenter.k8s.aws/instance-family":        true,
		"topology.ebs.csi.aws.com/zone":            true,
		"node-role.kubernetes.io/ingress":          false,
		"shop.node-restriction.kubernetes.io/fips": false,
		"notgoogle.com/team":                       false,
		"aws":                                      false,
	} {
		assert.Equal(t, want, IsAutomaticLabel(key), key)
	}
}
