package steps

import (
	"testing"

	"example.com/tabletop/engine/text"
)

func TestAScenarioDeclaresHouseRules(t *testing.T) {
	report, o := runText(t, `Feature: Our table
  Background:
    Given a game of gates between Aki and Ben

  Scenario: One clause
    Given the house rule one-gate "limit gate 1 a turn"
    When the line "gate red" is typed
    And the line "gate red" is typed
    Then the move is refused under house.one-gate

  Scenario: Several
    Given the house rule calm:
      """
      limit front 3
      # and this
      limit gate 1 a turn
      """
    When the line "gate red" is typed
    And the line "gate red" is typed
    Then the move is refused under house.calm

  Scenario: One that cannot be read
    Given the house rule oops "limit flied 3"
    Then the line is not understood with the code bad-clause

  シナリオ: 日本語
    前提 ハウスルールone-gate「limit gate 1 a turn」を採用する
    かつ 次のハウスルールcalmを採用する:
      """
      limit front 3
      """
    もし 「gate red」と入力する
    かつ 「gate red」と入力する
    ならば その行動はhouse.one-gateによりルール違反である
`)
	if !o.OK || o.Passed != 4 {
		t.Error(report.In(text.English))
	}
}

func TestAStepNamesOnlyAHouseRuleInForce(t *testing.T) {
	report, o := runText(t, `Feature: Our table
  Scenario: A slip
    Given a game of gates between Aki and Ben
    And the house rule one-gate "limit gate 1 a turn"
    When the line "gate red" is typed
    Then the rule house.one-gat is not cited
`)
	if len(o.Failures) != 1 || o.Failures[0].Nearest != "Then the rule house.one-gate is not cited" {
		t.Error(report.In(text.English))
	}
}
