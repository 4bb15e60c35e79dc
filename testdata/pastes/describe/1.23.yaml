apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      note: |-
        two
        lines
    creationTimestamp: "2026-12-25T13:30:21Z"
    labels:
      fast: "yes"
      kubernetes.io/hostname: gpu-1
      node-role.kubernetes.io/worker: ""
      zone: a
    name: gpu-1
    resourceVersion: "133"
    uid: f961eb75-2b57-4f7d-84b7-64721a66c146
  spec:
    taints:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: present
    - effect: PreferNoSchedule
      key: slow
  status:
    addresses:
    - address: 10.0.0.4
      type: InternalIP
    - address: gpu-1
      type: Hostname
    allocatable:
      cpu: 7910m
      ephemeral-storage: 90Gi
      hugepages-2Mi: 1Gi
      memory: 29Gi
      nvidia.com/gpu: "2"
      pods: "110"
    capacity:
      cpu: "8"
      ephemeral-storage: 100Gi
      hugepages-2Mi: 1Gi
      memory: 32Gi
      nvidia.com/gpu: "2"
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T13:30:21Z"
      lastTransitionTime: "2026-12-25T13:30:21Z"
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T13:30:21Z"
      lastTransitionTime: "2026-12-25T13:30:21Z"
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T13:30:21Z"
      lastTransitionTime: "2026-12-25T13:30:21Z"
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T13:30:21Z"
      lastTransitionTime: "2026-12-25T13:30:21Z"
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.30.3-gke.100
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T13:30:21Z"
    labels:
      kubernetes.io/hostname: old-1
      zone: b
    name: old-1
    resourceVersion: "135"
    uid: 82ab8816-6904-4ec0-9fd7-f492b4f0cd55
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: "2026-12-25T13:30:21Z"
    unschedulable: true
  status:
    allocatable:
      cpu: "2"
      memory: 4Gi
      pods: "110"
    capacity:
      cpu: "2"
      memory: 4Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T13:30:21Z"
      lastTransitionTime: "2026-12-25T13:30:21Z"
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T13:30:21Z"
      lastTransitionTime: "2026-12-25T13:30:21Z"
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T13:30:21Z"
      lastTransitionTime: "2026-12-25T13:30:21Z"
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T13:30:21Z"
      lastTransitionTime: "2026-12-25T13:30:21Z"
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"name":"claimed","namespace":"default"},"spec":{"containers":[{"image":"nginx","name":"app"}],"tolerations":[{"operator":"Exists"}],"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"data-0"}}]}}
    creationTimestamp: "2026-12-25T13:30:23Z"
    name: claimed
    namespace: default
    resourceVersion: "144"
    uid: 5fc53482-89c9-4eb7-bc1d-557a679dc6a6
  spec:
    containers:
    - image: nginx
      imagePullPolicy: Always
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8m482
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-0
    - name: kube-api-access-8m482
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:30:23Z"
      message: '0/2 nodes are available: 2 persistentvolumeclaim "data-0" not found.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      config: |
        Name: other
        kind: Pod
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{"config":"Name: other\nkind: Pod\n"},"labels":{"app":"rich","tier":""},"name":"rich","namespace":"default"},"spec":{"containers":[{"env":[{"name":"MULTI","value":"a\nRequests:\n\nb"}],"image":"registry.example:5000/app:1","name":"app","ports":[{"containerPort":80,"hostPort":8080,"name":"http"},{"containerPort":53,"protocol":"UDP"}],"resources":{"limits":{"memory":"256Mi","nvidia.com/gpu":1},"requests":{"cpu":"500m","memory":"128Mi"}}},{"image":"envoy","name":"side"}],"initContainers":[{"command":["sh","-c","echo one\n\nLimits:\n  cpu: 9\n"],"image":"busybox","name":"setup","resources":{"requests":{"cpu":3}}}],"nodeSelector":{"fast":"yes","zone":"a"},"priorityClassName":"high","tolerations":[{"effect":"NoSchedule","key":"nvidia.com/gpu","value":"present"},{"key":"any-effect","operator":"Exists"},{"effect":"NoExecute","key":"empty-value","tolerationSeconds":30},{"effect":"PreferNoSchedule","operator":"Exists"}],"topologySpreadConstraints":[{"labelSelector":{"matchExpressions":[{"key":"tier","operator":"NotIn","values":["a","b"]},{"key":"old","operator":"DoesNotExist"}],"matchLabels":{"app":"rich"}},"maxSkew":1,"topologyKey":"zone","whenUnsatisfiable":"DoNotSchedule"},{"maxSkew":2,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway"}],"volumes":[{"emptyDir":{},"name":"scratch"}]}}
    creationTimestamp: "2026-12-25T13:30:23Z"
    labels:
      app: rich
      tier: ""
    name: rich
    namespace: default
    resourceVersion: "141"
    uid: 69f417fa-38e4-4ae7-a68f-08255b59333c
  spec:
    containers:
    - env:
      - name: MULTI
        value: |-
          a
          Requests:

          b
      image: registry.example:5000/app:1
      imagePullPolicy: IfNotPresent
      name: app
      ports:
      - containerPort: 80
        hostPort: 8080
        name: http
        protocol: TCP
      - containerPort: 53
        protocol: UDP
      resources:
        limits:
          memory: 256Mi
          nvidia.com/gpu: "1"
        requests:
          cpu: 500m
          memory: 128Mi
          nvidia.com/gpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vpkjk
        readOnly: true
    - image: envoy
      imagePullPolicy: Always
      name: side
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vpkjk
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - sh
      - -c
      - |
        echo one

        Limits:
          cpu: 9
      image: busybox
      imagePullPolicy: Always
      name: setup
      resources:
        requests:
          cpu: "3"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vpkjk
        readOnly: true
    nodeSelector:
      fast: "yes"
      zone: a
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: present
    - key: any-effect
      operator: Exists
    - effect: NoExecute
      key: empty-value
      tolerationSeconds: 30
    - effect: PreferNoSchedule
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchExpressions:
        - key: tier
          operator: NotIn
          values:
          - a
          - b
        - key: old
          operator: DoesNotExist
        matchLabels:
          app: rich
      maxSkew: 1
      topologyKey: zone
      whenUnsatisfiable: DoNotSchedule
    - maxSkew: 2
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - emptyDir: {}
      name: scratch
    - name: kube-api-access-vpkjk
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:30:23Z"
      message: '0/2 nodes are available: 1 Insufficient nvidia.com/gpu, 1 node(s)
        were unschedulable.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T13:30:22Z"
    name: trainer
    namespace: default
    resourceVersion: "138"
    uid: 423e6694-fd87-4edf-98a2-7e65a42062b9
  spec:
    containers:
    - image: trainer
      imagePullPolicy: Always
      name: app
      resources:
        limits:
          nvidia.com/gpu: "2"
        requests:
          cpu: "2"
          ephemeral-storage: 1Gi
          memory: 1Gi
          nvidia.com/gpu: "2"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-h9wbz
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: gpu-1
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-h9wbz
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:30:22Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:30:22Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:30:22Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:30:22Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: trainer
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T13:30:22Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T13:30:22Z"
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
