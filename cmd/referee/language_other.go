//go:build !windows

package main

// systemLanguage is empty where the environment gives the locale.
func systemLanguage() string { return "" }
