package words

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// MaxLength is the longest phrase, in characters, that a teacher may write.
const MaxLength = 200

// Check returns a message for the teacher if text cannot stand for the phrase.
func (e Entry) Check(text string) error {
	if err := CheckLength(text, MaxLength); err != nil {
		return err
	}
	for {
		before, slot, after, found := cutSlot(text)
		if strings.ContainsAny(before+string(slot), "{}") {
			return errors.New("a brace has no partner: each { needs a }")
		}
		if !found {
			return nil
		}
		if !slices.Contains(e.Params, slot.name()) {
			return fmt.Errorf("{%s} is not known here: %s", slot.name(), e.offer())
		}
		if bars := strings.Count(string(slot), "|"); bars != 0 && bars != 2 {
			return fmt.Errorf("give the singular and the plural, as in {%s|coin|coins}", slot.name())
		}
		text = after
	}
}

func (e Entry) offer() string {
	if len(e.Params) == 0 {
		return "this phrase has no placeholders"
	}
	return "use {" + strings.Join(e.Params, "}, {") + "}"
}
