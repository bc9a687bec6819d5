name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  unit:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make lint
      - run: make test
      - run: make accuracy
      - run: make race

  # The tests need a POSIX shell; elsewhere, check that the plugin builds and runs.
  demo:
    strategy:
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - shell: bash
        run: |
          go build -o bin/ ./cmd/kubectl-why_crash
          bin/kubectl-why_crash --demo || [ $? -eq 1 ]

  e2e:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - name: Install oc
        uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: oc
          create-args: openshift-cli
          init-shell: bash
      - name: Install the programs that the test images are made of
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends busybox-static python3 nginx redis-server etcd-server mariadb-server postgresql
      - run: hack/kind-up
      - name: make e2e
        shell: bash -leo pipefail {0}
        run: KUBECONFIG=$PWD/.tools/kubeconfig E2E_REGISTRY=localhost:5001 make e2e
