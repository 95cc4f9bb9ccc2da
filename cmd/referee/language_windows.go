package main

import "golang.org/x/sys/windows"

// systemLanguage is the user's display language, such as ja-JP, since Windows sets no LANG.
func systemLanguage() string {
	if languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME); len(languages) > 0 {
		return languages[0]
	}
	return ""
}
