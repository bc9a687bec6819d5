# Written by `go run ./krew` from the archives that it names. Do not edit.
# This is a snapshot, not a release: the checksums are real, but the archives are not published.
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: why-crash
spec:
  version: v0.0.0-g42ef956
  homepage: https://github.com/why-crash/why-crash
  shortDescription: Explain why a pod is failing and print the fix
  description: |
    Names the reason why a pod, or a workload, is failing, shows the evidence,
    and prints a fix to paste. It also reads saved output, checks manifests
    before they are deployed, and gates a rollout in CI. Without --fix it only
    reads. It installs nothing in the cluster, and also runs as "oc why-crash".
  caveats: |
    For tab completion under kubectl and oc, run this once:
      (cd "${KREW_ROOT:-$HOME/.krew}" && cp store/why-crash/*/completion/* bin/)
  platforms:
    - selector:
        matchLabels:
          os: darwin
          arch: amd64
      uri: https://github.com/why-crash/why-crash/releases/download/v0.0.0-g42ef956/kubectl-why_crash_v0.0.0-g42ef956_darwin_amd64.tar.gz
      sha256: 3bad7e33cacb4511e48f8d1c5c8d1be19d8930e67209d852a16566e3f59934e9
      bin: kubectl-why_crash
    - selector:
        matchLabels:
          os: darwin
          arch: arm64
      uri: https://github.com/why-crash/why-crash/releases/download/v0.0.0-g42ef956/kubectl-why_crash_v0.0.0-g42ef956_darwin_arm64.tar.gz
      sha256: 3d2d3a148d2822e89af0782b9fdf0d0d240f80ac2581659c5d26e28a69601d73
      bin: kubectl-why_crash
    - selector:
        matchLabels:
          os: linux
          arch: amd64
      uri: https://github.com/why-crash/why-crash/releases/download/v0.0.0-g42ef956/kubectl-why_crash_v0.0.0-g42ef956_linux_amd64.tar.gz
      sha256: 38d35e2a10ea2cabff46e2467febd168ad23ba77a85c1f5e6e5423819d8841a4
      bin: kubectl-why_crash
    - selector:
        matchLabels:
          os: linux
          arch: arm64
      uri: https://github.com/why-crash/why-crash/releases/download/v0.0.0-g42ef956/kubectl-why_crash_v0.0.0-g42ef956_linux_arm64.tar.gz
      sha256: f5f62494b012fab68ead074dca279c13e0a5dadcd6bed21a330926902003a167
      bin: kubectl-why_crash
    - selector:
        matchLabels:
          os: linux
          arch: ppc64le
      uri: https://github.com/why-crash/why-crash/releases/download/v0.0.0-g42ef956/kubectl-why_crash_v0.0.0-g42ef956_linux_ppc64le.tar.gz
      sha256: 472c3c28b424483d25806ebb002ff5ccba066ca98946ee472e807a1f3f18ed0e
      bin: kubectl-why_crash
    - selector:
        matchLabels:
          os: linux
          arch: s390x
      uri: https://github.com/why-crash/why-crash/releases/download/v0.0.0-g42ef956/kubectl-why_crash_v0.0.0-g42ef956_linux_s390x.tar.gz
      sha256: 332504111c2c4c07e34d2aa62cecb6f81b9a0af262229908bd7fbb19c27c7d48
      bin: kubectl-why_crash
    - selector:
        matchLabels:
          os: windows
          arch: amd64
      uri: https://github.com/why-crash/why-crash/releases/download/v0.0.0-g42ef956/kubectl-why_crash_v0.0.0-g42ef956_windows_amd64.zip
      sha256: 81eebf3bab078823d23550e4f95e37dfa0eb67d96d4d13693cca32983439ec87
      bin: kubectl-why_crash.exe
    - selector:
        matchLabels:
          os: windows
          arch: arm64
      uri: https://github.com/why-crash/why-crash/releases/download/v0.0.0-g42ef956/kubectl-why_crash_v0.0.0-g42ef956_windows_arm64.zip
      sha256: 500b6f7ec6567452591224ef3b04936fe790febef7af73a8ae7123f9889f9385
      bin: kubectl-why_crash.exe
