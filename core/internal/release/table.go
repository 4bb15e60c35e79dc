package release

import (
	"strconv"
	"strings"
	"sync"
)

// rows lists the releases, oldest first. Each says what changed since the row above.
var rows = []struct {
	version string
	change  func(r *Release)
}{
	{"1.23.6", func(r *Release) {
		r.TaintReason = "node(s) had taint {{key}: {value}}, that the pod didn't tolerate"
		r.VolumeAffinityReason = "node(s) had volume node affinity conflict"
		r.OncePodReason = "node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode"
		r.PreemptedEvent = "Preempted by {pod} on node "
		r.SpreadEmptyMatchesAll = true
		r.NodeGraceSeconds, r.KubeletRejectPrefix = 40, "Pod "
		r.DumpsGoValues, r.OlderContainerWords, r.HostPortsInTemplates, r.PriorityValueField = true, true, true, "Value"
		r.StatefulSetMutable = "replicas template updateStrategy persistentVolumeClaimRetentionPolicy"
		r.reword("one letter (a-z)", "one letter or number (a-z, 0-9)", "`,`", "`, `", "),`", ") or `", " and volumeAttributesClassName", "")
		r.switchOff("podSpec os", "Job.spec podReplacementPolicy", "StatefulSet.spec persistentVolumeClaimRetentionPolicy")
		r.switchOff("StatefulSet.spec.updateStrategy.rollingUpdate maxUnavailable")
		r.MissingColumns = "Job:STATUS CronJob:TIMEZONE PersistentVolume:VOLUMEATTRIBUTESCLASS PersistentVolumeClaim:VOLUMEATTRIBUTESCLASS PriorityClass:PREEMPTIONPOLICY"
		r.hideLines("Pod/Runtime Class Name:", "Pod/Service Account:", "seccomp/SeccompProfile:", "seccomp/LocalhostProfile:", "spread", "template/=placement spec")
		r.hideLines("Job/Suspend:", "Job/Backoff Limit:", "Job/TTL Seconds After Finished:", "jobReady", "emptyReplicaSets", "PriorityClass/PreemptionPolicy:")
		r.hideLines("Service/Internal Traffic Policy:", "configGap", "DaemonSet/Namespace:", "CronJob/Time Zone:", "StatefulSet/=identity", "StatefulSet/=retention")
		r.QuotaAgeSecond, r.ListHasSelfLink, r.NoEventsCommand, r.NullCreationTime = true, true, true, true
		r.SameValueConflicts, r.FileFlagFirst, r.CreateUnknownCommand, r.ResumeNamesDeployment = true, true, true, true
		r.ProbeThresholds, r.TopPercent = "#success={successThreshold} #failure={failureThreshold}", "%"
		r.SilentDryRuns, r.DeleteWarning, r.DrainWarning = "label scale", "warning:", "WARNING:"
		r.InvalidArgument, r.InvalidRestart = "Invalid", "invalid restart policy: %s\nSee 'kubectl run -h' for help and examples"
		r.RetiringRunFlags = "requests limits serviceaccount hostport"
		r.BrokenPatch, r.FailedJSONPatch = "unexpected end of JSON input", "The request is invalid"
		r.WrongJSONPatch = "json: cannot unmarshal %s into Go value of type jsonpatch.Patch"
		r.UnmanagedPods = "Pods not managed by ReplicationController, ReplicaSet, Job, DaemonSet or StatefulSet"
		r.TaintController, r.ImagePresentEvent = "taint-controller", " already present on machine"
		r.ContainerCreatedEvent, r.ContainerStartedEvent = "Created container {name}", "Started container {name}"
	}},
	{"1.30.3", func(r *Release) {
		r.ServerChecksFields, r.ChecksNullFields = true, true
		r.TaintReason = "node(s) had untolerated taint {{key}: {value}}"
		r.PreemptedEvent = "Preempted by pod {uid} on node "
		r.PreemptionSuffix, r.BarePreFilterMessage, r.NarrowsByNodeName = true, true, true
		r.FitSkipsZeroRequests, r.ImagesOfInitCount, r.NarrowsByVolume, r.VolumeZoneTranslates = true, true, true, true
		r.SpreadCountsEligible, r.SpreadEmptyMatchesAll, r.SpreadScoreRounded, r.SpreadSkipsScore = true, false, true, true
		r.Sidecars, r.SchedulingGates, r.MinDomains, r.ReadWriteOncePod = true, true, true, true
		r.KubeletChecksTaints, r.KubeletRejectPrefix = true, "Pod was rejected: "
		r.EvictionGivesAmounts, r.ReadyToStartCond = true, true
		r.Rewordings, r.OlderContainerWords, r.HostPortsInTemplates, r.PriorityValueField = nil, false, false, "value"
		r.StatesLimit, r.NamesDots, r.BareResourceNames, r.QuotaNamesContainers, r.WarnsMore = true, true, true, true, true
		r.LimitRangeSumsStated, r.DaemonStatusDespiteFailure = true, true
		r.ChecksSelectors, r.SeveralDefaultClasses, r.JobLabelPrefix = true, true, "batch.kubernetes.io/"
		r.StatefulSetMutable = "replicas ordinals template updateStrategy persistentVolumeClaimRetentionPolicy"
		r.switchOn("podSpec os", "Job.spec podReplacementPolicy", "StatefulSet.spec persistentVolumeClaimRetentionPolicy")
		r.switchOff("podAffinityTerm matchLabelKeys", "podAffinityTerm mismatchLabelKeys", "podSpec hostUsers", "container resizePolicy")
		r.switchOff("podSpec resourceClaims", "resources claims")
		r.MissingColumns, r.RetiringRunFlags = "PriorityClass:PREEMPTIONPOLICY", ""
		r.showLines("Pod/Runtime Class Name:", "Pod/Service Account:", "seccomp/SeccompProfile:", "seccomp/LocalhostProfile:", "spread", "template/=placement spec")
		r.showLines("Job/Suspend:", "Job/Backoff Limit:", "Job/TTL Seconds After Finished:", "jobReady", "emptyReplicaSets", "PriorityClass/PreemptionPolicy:")
		r.ListHasSelfLink, r.NoEventsCommand, r.SameValueConflicts, r.FileFlagFirst, r.ResumeNamesDeployment = false, false, false, false, false
		r.SilentDryRuns, r.DeleteWarning, r.DrainWarning, r.NothingToScale = "", "Warning:", "Warning:", "no objects passed to scale"
		r.FailedJSONPatch = "The request is invalid: the server rejected our request due to an error in our request"
		r.WrongJSONPatch = "error decoding patch: json: cannot unmarshal %s into Go value of type []handlers.jsonPatchOp"
		r.UnmanagedPods, r.UnmanagedPrefix = "Pods that declare no controller", "cannot delete "
		r.ScaleEventSaysFrom, r.PodIndexLabel, r.JobBacksOff, r.DefaultClassRetroactive = true, true, true, true
		r.TaintController = "taint-eviction-controller"
		r.BackOffDetail, r.SetRestoresClaims = " {name} in pod {pod}", true
	}},
	{"1.31.4", func(r *Release) {
		r.ChecksNullFields = false
		r.KubeletNamesReason, r.NarrowsByVolume = true, false
		r.WarnsOfMasterLabel = true
		r.reword("must be 'Exist' when", "must be 'Exists' when")
		r.switchOn("podAffinityTerm matchLabelKeys", "podAffinityTerm mismatchLabelKeys")
		r.showLines("Service/Internal Traffic Policy:", "configGap")
		r.DrainErrorGap, r.CreateUnknownCommand = " ", false
	}},
	{"1.32.3", func(r *Release) {
		r.NarrowedReason = "node(s) didn't satisfy plugin(s) [NodeAffinity]"
		r.RelaxedEnvNames = true
		r.switchOff("podSpec resources")
		r.MissingColumns, r.TopPercent, r.NothingToScale = "", "(%)", "no objects passed to scale {cause}"
		r.NodeGraceSeconds, r.ScaleEventFromFirst, r.ContainerCreatedEvent = 50, true, "Created container: {name}"
	}},
	{"1.33.4", func(r *Release) {
		r.VolumeAffinityReason = "node(s) didn't match PersistentVolume's node affinity"
		r.BalanceSkipsEmptyPods, r.DaemonCountsLag = true, true
		r.ChecksNodeTermValues, r.ChecksStatefulSetService = true, true
		r.StatefulSetMutable = "replicas ordinals template updateStrategy revisionHistoryLimit persistentVolumeClaimRetentionPolicy"
		r.switchOn("podSpec hostUsers", "container resizePolicy")
		r.showLines("DaemonSet/Namespace:")
		r.ProjectedOptional, r.QuotaAgeSecond = true, false
	}},
	{"1.34.3", func(r *Release) {
		r.TaintReason = "node(s) had untolerated taint(s)"
		r.OncePodReason = "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod"
		r.NoClaimsRemark, r.NotFoundSuffix, r.OversizeUnresolvable, r.PodLevelResources = true, true, true, true
		r.DumpsGoValues, r.BareResourceNames = false, false
		r.DropsContainerRestart, r.ChecksStatefulSetTemplates, r.MergesSpreadLabelKeys = true, true, true
		r.switchOn("podSpec resources", "podSpec resourceClaims", "resources claims")
		r.switchOff("container restartPolicyRules", "podSpec hostnameOverride")
		r.PodGenerations, r.EmptyPodResourcesCount = true, true
		r.PortsNamed, r.DeleteNamesNamespace, r.NullCreationTime = true, true, false
	}},
	{"1.35.4", func(r *Release) {
		r.DropsContainerRestart, r.ContainerRestartPolicies, r.ListsTolerationComparisons, r.WarnsOfQuotaOrder = false, true, true, true
		r.reword("a qualified name must", "a valid label key must", "`configMapKeyRef` or `secretKeyRef`", "`configMapKeyRef`, `secretKeyRef` or `fileKeyRef`")
		r.switchOn("container restartPolicyRules", "podSpec hostnameOverride")
		r.switchOff("podSpec workloadRef")
		r.LabelLengthInBytes = true
		r.reword("tolerations.tolerations", "tolerations")
		r.hideLines("ServiceAccount/Mountable secrets:", "ServiceAccount/Tokens:")
		r.MissingColumns, r.EventsNameField, r.NothingToScale, r.ExtraFormats = "ServiceAccount:SECRETS", true, "", "kyaml,"
		r.BindingCopiesTopology, r.BindingClearsNomination = true, true
		r.ImagePresentEvent += " and can be accessed by the pod"
		r.SetEventsCapitalised, r.ContainerCreatedEvent, r.ContainerStartedEvent = true, "Container created", "Container started"
	}},
	{"1.36.3", func(r *Release) {
		r.BalanceScoresChange, r.ImageVolumesCount = true, true
		r.RelaxedServiceNames, r.ImmutableStorageClassFields = true, true
		r.switchOff("podSpec schedulingGroup")
		r.hideLines("Node/Kube-Proxy Version:")
		r.showLines("CronJob/Time Zone:")
		r.KernelNamesArch = true
		r.EventsOnlyForOne, r.NodeCountsPodLevel, r.DryApplyCompares, r.UndoWarnsOfApply, r.UnmanagedPrefix = true, true, true, true, ""
	}},
	{"1.37.2", func(r *Release) {
		r.EmptyPodResourcesCount = false
		r.NoClaimsRemark, r.ScoresStorage, r.PreemptionAnnounced = false, true, true
		r.PodLevelLimitsDefault, r.ClassUpdatesHideValue, r.StatefulSetMutable = true, true, ""
		r.switchOn("StatefulSet.spec.updateStrategy.rollingUpdate maxUnavailable")
		r.showLines("StatefulSet/=identity", "StatefulSet/=retention")
		r.ProbeThresholds, r.BrokenPatch = "successThreshold={successThreshold} failureThreshold={failureThreshold}", "invalid JSON patch"
		r.InvalidArgument, r.InvalidRestart = "invalid", "invalid restart policy: %s, valid values are: Always, OnFailure, Never"
	}},
}

// All returns the releases, oldest first.
var All = sync.OnceValue(func() []*Release {
	var all []*Release
	var r Release
	for _, row := range rows {
		row.change(&r)
		r.Version, r.Name = row.version, row.version[:strings.LastIndexByte(row.version, '.')]
		r.Minor, _ = minorOf(row.version)
		copied := r
		all = append(all, &copied)
	}
	return all
})

// Default returns the newest release.
func Default() *Release { return All()[len(rows)-1] }

// Names returns the releases' names, oldest first.
func Names() []string {
	var names []string
	for _, r := range All() {
		names = append(names, r.Name)
	}
	return names
}

// Find returns the release that a version such as 1.34 or v1.34.3 belongs to, or nil.
func Find(version string) *Release {
	if r, exact := Nearest(version); exact {
		return r
	}
	return nil
}

// Nearest returns the closest release to a version such as v1.28.3-gke.100, or
// nil if the text is no version. Later patches changed the wording most, so a
// tie goes to the newer release.
func Nearest(version string) (nearest *Release, exact bool) {
	minor, ok := minorOf(version)
	if !ok {
		return nil, false
	}
	gap := func(r *Release) int { return max(r.Minor-minor, minor-r.Minor) }
	for _, r := range All() {
		if nearest == nil || gap(r) <= gap(nearest) {
			nearest = r
		}
	}
	return nearest, nearest.Minor == minor
}

func minorOf(version string) (int, bool) {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(version, "v"), "1.")
	digits, _, _ := strings.Cut(rest, ".")
	minor, err := strconv.Atoi(digits)
	return minor, ok && err == nil
}
