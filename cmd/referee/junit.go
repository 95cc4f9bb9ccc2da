package main

import (
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
	"example.com/tabletop/steps"
)

const standardOutput = "-"

// mayHoldJUnit reports whether a report could go there without the loss of anything but an earlier one.
func mayHoldJUnit(path string) bool {
	if strings.EqualFold(filepath.Ext(path), ".feature") {
		return false
	}
	if info, err := os.Stat(path); path == standardOutput || err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // only read
	for decoder := xml.NewDecoder(io.LimitReader(file, 4096)); ; {
		switch token, _ := decoder.Token(); token := token.(type) {
		case xml.StartElement:
			return token.Name.Local == "testsuites" || token.Name.Local == "testsuite"
		case xml.CharData:
			if strings.Trim(string(token), " \t\r\n\uFEFF") != "" {
				return false
			}
		case nil:
			return false
		}
	}
}

// saveJUnit makes the folder too, since a CI job starts from a clean checkout.
func saveJUnit(console referee.Console, path string, report *steps.Report) error {
	data, err := report.JUnit(console.Lang)
	switch {
	case err != nil:
	case path == standardOutput:
		_, err = console.Out.Write(data)
	default:
		if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
			err = os.WriteFile(path, data, 0o666)
		}
	}
	if err != nil {
		return text.Error{Text: msgJUnitFailed.With(text.Raw(path), text.Explain(err))}
	}
	return nil
}

var msgJUnitFailed = text.Define("Cannot write the JUnit report {0}: {1}", "JUnitレポート{0}を書き込めません: {1}")
