package referee

import "example.com/tabletop/features"

// WithHouse returns a console whose Play, Check, Rule and Playtest go by the house rules in these files.
// It reads them in the console's encoding.
func (c Console) WithHouse(paths ...string) (Console, error) {
	house, err := features.LoadHouse(paths, c.textFiles().Read)
	c.house = &house
	return c, err
}

func (c Console) houseRules() features.House {
	if c.house == nil {
		return nil
	}
	return *c.house
}
