// Package bench measures the built plugin side by side with kubectl. `make bench` runs it.
//
// It needs what the end-to-end tests need, and a throwaway cluster: it creates 5,000 pods, and deletes them again.
package bench
