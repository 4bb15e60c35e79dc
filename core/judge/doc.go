// Package judge holds podfit to account against Kubernetes itself. Its tests compare our quantities, selectors,
// tolerations and name rules with the k8s.io packages, and its commands generate the table of valid fields and record
// real control planes. It is a module of its own so that k8s.io never enters what we ship.
package judge
