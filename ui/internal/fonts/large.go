//go:build !js

package fonts

import _ "embed"

var (
	//go:embed chinese-regular.ttf
	chineseRegular []byte
	//go:embed chinese-bold.ttf
	chineseBold []byte
	//go:embed mono-full.ttf
	monoFull []byte
)

// large returns one of the fonts that hold Chinese.
func large(name string, _ []byte) []byte {
	return map[string][]byte{"chinese-regular.ttf": chineseRegular, "chinese-bold.ttf": chineseBold, "mono-full.ttf": monoFull}[name]
}
