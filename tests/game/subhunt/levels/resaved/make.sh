#!/bin/sh
# Has ImageMagick 7 save a corner of the example's map in each of its forms. Run it in this folder.
save() { magick ../../../../../examples/level/example.pcx -crop 21x13+64+8 +repage -strip "$@"; }

save -depth 8 rgb:pixels.rgb
save -type Palette palette.pcx
save -type TrueColor true-colour.pcx
save -type TrueColorAlpha alpha.pcx
save -type Palette -compress None uncompressed.pcx
save palette.png
save -interlace PNG interlaced.png
save -quality 93 PNG24:average-filter.png
save -quality 94 PNG32:alpha.png
save -interlace PNG PNG64:16-bit.png
