package signature

import "errors"

// Program recognises a program by its image or its log, and says where to look when it fails without saying why.
type Program struct {
	ID   string `yaml:"id" json:"id"`
	Name string `yaml:"name" json:"name"`
	// Image holds regular expressions for the image's name, and Match for the log. One of either is enough.
	Image  Texts `yaml:"image,omitempty" json:"image,omitempty"`
	Match  Texts `yaml:"match,omitempty" json:"match,omitempty"`
	Advice Texts `yaml:"advice" json:"advice"`
	// Example holds logs or image names of the program, and NearMiss similar ones of others.
	Example  Texts `yaml:"example" json:"-"`
	NearMiss Texts `yaml:"nearMiss" json:"-"`
}

// Validate says what makes the program unusable.
func (p Program) Validate() error {
	switch {
	case p.ID == "":
		return errors.New("id is missing")
	case p.Name == "":
		return errors.New("name is missing")
	case len(p.Match) == 0 && len(p.Image) == 0:
		return errors.New("match or image is missing")
	case len(p.Advice) == 0:
		return errors.New("advice is missing")
	}
	return errors.Join(compileAll("match", p.Match), compileAll("image", p.Image))
}

// recognise trusts an image's name above a log, which may speak of other programs too.
func recognise(programs []Program, run Run) *Program {
	const logEnd = 8 << 10
	image, log := textOf(run.Image), textOf(run.Log[max(len(run.Log)-logEnd, 0):])
	for i := range programs {
		if findAny(programs[i].Image, image) != nil {
			return &programs[i]
		}
	}
	for i := range programs {
		if findAny(programs[i].Match, log) != nil {
			return &programs[i]
		}
	}
	return nil
}
