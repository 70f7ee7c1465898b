package typed

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lastcoin/internal/i18n"
)

// A join code is read off a projector, so no two of its characters look alike.
const (
	CodeLetters = "CDFHJKMNPRTWXY"
	CodeDigits  = "256789"
	CodeLength  = 8
)

// lookAlikes maps capitals to the characters of a code that they are mistaken for.
var lookAlikes = strings.NewReplacer(
	"Z", "2", "S", "5", "G", "6", "B", "8",
	// Cyrillic
	"С", "C", "Н", "H", "Ј", "J", "К", "K", "М", "M", "Р", "P", "Т", "T", "Х", "X", "У", "Y", "Ү", "Y", "Ѕ", "5", "Б", "6", "В", "8",
	// Greek
	"Η", "H", "Κ", "K", "Μ", "M", "Ν", "N", "Ρ", "P", "Τ", "T", "Χ", "X", "Υ", "Y", "Ζ", "2", "Β", "8",
)

// Mail filters wrap a link in their own, which escapes it.
var unescape = strings.NewReplacer("%2F", "/", "%20", " ", "%3F", "?")

const halfCode = `[` + CodeLetters + CodeDigits + `]{4}`

var (
	// halves matches a code that stands apart in a sentence, with any neighbours that could be half of one too.
	halves = regexp.MustCompile(`\b` + halfCode + `(?:[\pZ\pP]{0,3}` + halfCode + `)+\b`)
	// leading matches a code at the start of a link's path.
	leading = regexp.MustCompile(`^` + halfCode + `[\pZ\pP]{0,3}` + halfCode + `\b`)
	// afterLink matches what follows a link's path.
	afterLink = regexp.MustCompile(`(?s)[\s?#&].*`)
	// meetingLink matches the end of a Zoom link, which has /j/ in it as ours do.
	meetingLink = regexp.MustCompile(`/J/\d{9,}(\?[\w=&.%-]*)?`)
)

// Code reads a join code in any case, from any keyboard and with any spaces or
// punctuation. It also finds one in a pasted link or message.
func Code(text string) (string, error) {
	if len(text) == CodeLength && strings.Trim(text, CodeLetters+CodeDigits) == "" { // as in every move's URL
		return text, nil
	}
	text = meetingLink.ReplaceAllString(unescape.Replace(strings.ToUpper(Fold(text))), " ")
	text = lookAlikes.Replace(text)
	found, err := codesInLinks(text)
	if len(found) == 0 && err == nil {
		found = codesAmongWords(text)
	}
	slices.Sort(found)
	switch found = slices.Compact(found); {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return "", i18n.Error("there is more than one code here")
	case err != nil:
		return "", err
	default:
		return wholeCode(text)
	}
}

// codesInLinks returns the code of each link that has one, and why the last of the others has none.
func codesInLinks(text string) (found []string, broken error) {
	for _, path := range strings.Split(text, "/J/")[1:] {
		code, err := wholeCode(cmp.Or(leading.FindString(path), path))
		if err != nil {
			code, err = wholeCode(afterLink.ReplaceAllString(path, ""))
		}
		if err != nil {
			broken = err
			continue
		}
		found = append(found, code)
	}
	return found, broken
}

// codesAmongWords returns what could be a code. It skips a plain
// number, such as a room's, if there is anything better.
func codesAmongWords(text string) []string {
	const half = CodeLength / 2
	isNumber := func(text string) bool { return strings.Trim(text, CodeDigits) == "" }
	var found []string
	for _, run := range halves.FindAllString(text, -1) {
		run = lettersAndDigits(run)
		step := CodeLength
		if len(run)%CodeLength != 0 { // one half is left over
			switch first, last := isNumber(run[:half]), isNumber(run[len(run)-half:]); {
			case first == last:
				step = half // it could be either
			case first:
				run = run[half:]
			}
		}
		for ; len(run) >= CodeLength; run = run[step:] {
			found = append(found, run[:CodeLength])
		}
	}
	if lettered := slices.DeleteFunc(slices.Clone(found), isNumber); len(lettered) > 0 {
		return lettered
	}
	return found
}

// wholeCode reads text that holds a code and nothing else, or says why it is not one.
func wholeCode(text string) (string, error) {
	code := lettersAndDigits(text)
	for _, r := range code {
		if !strings.ContainsRune(CodeLetters+CodeDigits, r) {
			return "", i18n.Error("no code has the character {character} in it", string(r))
		}
	}
	if len(code) != CodeLength {
		return "", i18n.Error("a code has {length} characters, and this has {typed}", CodeLength, len(code))
	}
	return code, nil
}

func lettersAndDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}
