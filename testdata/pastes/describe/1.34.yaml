apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      note: |-
        two
        lines
    creationTimestamp: "2026-12-25T13:29:32Z"
    labels:
      fast: "yes"
      kubernetes.io/hostname: gpu-1
      node-role.kubernetes.io/worker: ""
      zone: a
    name: gpu-1
    resourceVersion: "138"
    uid: 112f8e62-eaea-46bb-9089-97d76665b22e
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
    - lastHeartbeatTime: "2026-12-25T13:29:32Z"
      lastTransitionTime: "2026-12-25T13:29:32Z"
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T13:29:32Z"
      lastTransitionTime: "2026-12-25T13:29:32Z"
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T13:29:32Z"
      lastTransitionTime: "2026-12-25T13:29:32Z"
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T13:29:32Z"
      lastTransitionTime: "2026-12-25T13:29:32Z"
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
    creationTimestamp: "2026-12-25T13:29:32Z"
    labels:
      kubernetes.io/hostname: old-1
      zone: b
    name: old-1
    resourceVersion: "140"
    uid: d3ab1d78-262f-45ca-89cd-ebc4fd829600
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: "2026-12-25T13:29:32Z"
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
    - lastHeartbeatTime: "2026-12-25T13:29:32Z"
      lastTransitionTime: "2026-12-25T13:29:32Z"
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T13:29:32Z"
      lastTransitionTime: "2026-12-25T13:29:32Z"
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T13:29:32Z"
      lastTransitionTime: "2026-12-25T13:29:32Z"
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T13:29:32Z"
      lastTransitionTime: "2026-12-25T13:29:32Z"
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
    creationTimestamp: "2026-12-25T13:29:33Z"
    generation: 1
    name: claimed
    namespace: default
    resourceVersion: "149"
    uid: 8ad3b7f2-50c1-4424-8b2d-7e605a902a2a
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
        name: kube-api-access-9w85l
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
    - name: kube-api-access-9w85l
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
      lastTransitionTime: "2026-12-25T13:29:33Z"
      message: '0/2 nodes are available: persistentvolumeclaim "data-0" not found.
        not found'
      observedGeneration: 1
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
    creationTimestamp: "2026-12-25T13:29:33Z"
    generation: 1
    labels:
      app: rich
      tier: ""
    name: rich
    namespace: default
    resourceVersion: "146"
    uid: b3738943-8515-4f03-becd-f09ce8f89acf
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
        name: kube-api-access-wnx6x
        readOnly: true
    - image: envoy
      imagePullPolicy: Always
      name: side
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wnx6x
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
        name: kube-api-access-wnx6x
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
    - name: kube-api-access-wnx6x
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
      lastTransitionTime: "2026-12-25T13:29:33Z"
      message: '0/2 nodes are available: 1 Insufficient nvidia.com/gpu, 1 node(s)
        were unschedulable. no new claims to deallocate, preemption: 0/2 nodes are
        available: 1 No preemption victims found for incoming pod, 1 Preemption is
        not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T13:29:32Z"
    generation: 1
    name: trainer
    namespace: default
    resourceVersion: "143"
    uid: c0f6466f-2d21-406a-92f5-fe11bdb53d7f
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
        name: kube-api-access-m2cgz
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
    - name: kube-api-access-m2cgz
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
      lastTransitionTime: "2026-12-25T13:29:32Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:29:32Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:29:32Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:29:32Z"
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
          startedAt: "2026-12-25T13:29:32Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T13:29:32Z"
kind: List
metadata:
  resourceVersion: ""
