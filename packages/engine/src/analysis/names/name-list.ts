/**
 * A key (see names.ts) and a name on each line. The names are the Life community's, as recorded by the
 * contributors to LifeWiki (conwaylife.com/wiki) and by Stephen Silver's Life Lexicon. Each key was computed by
 * running the pattern that they give under that name.
 */
export const NAME_LIST: string = `
grows5~1fdn9yj alternate wickstretcher 1
grows5~yx62zj c/5 diagonal tubstretcher
grows6~19qv52g c/2 wickstretcher
grows6~kxtiyu p6 diagonal wickstretcher 1
grows8~3z245l backrake 1
grows8~7dym6n bi-block puffer
grows8~6ujizd blinker puffer 1
grows8~1qjy22z blinker puffer 2
grows8~nxykcb hivenudger 2
grows12~ugr7jm backrake 2
grows12~hce5ut pufferfish
grows16~1ry2j25 Coe backrake
grows16~1vmslw5 Coe rake
grows20~h2g4yo backward space rake
grows20~oaabb2 p20 glider gun
grows20~10hiubi period-20 glider gun
grows20~1rb2om2 period-20 glider gun
grows20~40seb8 period-20 glider gun
grows20~1kxxpv0 space rake
grows22~17hyr6p true period 22 gun
grows24~bxl4tr p24 gliderless LWSS gun
grows24~17oeh07 period-24 glider gun
grows24~f6t41e period-24 glider gun
grows24~1n96of6 period-24 glider gun
grows25~78jl79 period-25 glider gun
grows25~18xub8i period-25 glider gun
grows27~urpyu1 period-27 glider gun
grows28~30nul5 c/4 diagonal puffer 1
grows28~3408i7 p28 block puffer
grows28~1ww1nbt p4-assisted period-28 glider gun
grows28~1p3r5bm period-28 glider gun
grows30~3my0p3 Gosper glider gun
grows30~14fulqp toggleable gun
grows32~12yo5xu period-32 glider gun
grows34~yitwvn period-34 glider gun
grows36~1qh3z8r period-36 glider gun
grows36~m6ru4q pufferfish rake
grows36~1skdccq pufferfish with a companion
grows37~fdp9cn period-37 glider gun
grows40~15ckd96 p40 glider gun
grows40~svdw7g period-40 glider gun
grows41~z1xbng period-41 glider gun
grows42~18xd8fa gunstar 2
grows43~9ziil1 period-43 glider gun
grows44~1eyast0 period-44 MWSS gun
grows44~1vs6zc5 period-44 glider gun
grows45~1qijc2a period-45 glider gun
grows45~1k0nkte period-45 glider gun
grows45~4ici3f period-45 glider gun
grows46~eo8plq bi-gun
grows46~ntu20u new gun 1
grows46~1b8k4w3 p46 gun
grows46~86irvf vacuum
grows48~1e2hguh period-48 glider gun
grows48~1t6ivnv period-48 glider gun
grows49~1cszi6q period-49 glider gun
grows49~c9gfq5 period-49 glider gun
grows51~1wetmq6 period-51 glider gun
grows51~quiewi period-51 glider gun
grows52~1jpg1l0 B-52 bomber
grows54~1fuvq46 c/3 puffer #1
grows56~16wlhhp flying wing
grows56~1x0759 period-56 glider gun
grows58~185031z period-58 LWSS gun
grows59~iwqsx0 Snark-assisted period-59 glider gun
grows60~1c60ncx period-60 glider gun
grows60~sx1uha sidecar gun
grows61~1hawbj9 period-61 glider gun
grows61~9dnhpx period-61 glider gun
grows61~7xl93x period-61 glider gun
grows64~6n2nn1 backrake 3
grows64~c6qbr7 glider train
grows68~148mdb6 period-68 glider gun
grows68~1gef24h period-68 glider gun
grows68~1w46xsw period-68 glider gun
grows68~4ki6j2 period-68 glider gun
grows70~1vmdj9z period-14 glider gun
grows78~9ej95a frothing puffer
grows83~brehrf period-83 glider gun
grows84~ppu8mf period-84 glider gun
grows84~zuclf8 period-84 glider gun
grows88~11t7ype period-88 glider gun
grows90~kshzj2 period-90 glider gun
grows90~6uw1pj period-90 glider gun
grows90~cs7hmh period-90 glider gun
grows90~e7shul pi ship 1
grows92~1l2poww period-92 glider gun
grows94~gp84nl AK-94
grows94~psib5v P94S
grows94~i1mkpf P94S2
grows113~1oxxkk1 period-113 glider gun
grows113~1cl9pho period-113 glider gun
grows113~1hm58gc period-113 glider gun
grows120~glghi2 Simkin glider gun
grows128~19loa97 puffer 1
grows136~1atocfb period-68 glider gun
grows136~yc8zwo period-68 glider gun
grows144~7ikrte block-laying switch engine
grows144~1pok80b gunstar
grows144~9mlye4 new gun 2
grows156~buv8mz blinker ship 1
grows160~1gezece fireship rake
grows174~1o1noee period-174 glider gun
grows177~1g39hnf maximum volatility gun
grows192~euvcly tethered rake
grows202~17p9whl period-808 glider gun
grows214~146cz2i period-856 glider gun
grows216~82loqv gunstar 216
grows240~1mmb9kx Simkin glider gun
grows240~33f0oa slow puffer 2
grows246~3bco82 period-246 glider gun
grows270~dx8pgk frothing puffer 2
grows384~un83gq glider-producing switch engine
grows504~42tz2e period-504 glider gun
grows512~i2u3cp period-256 glider gun
grows690~udh3vt period-690 glider gun
grows744~cbxknc slow puffer 1
grows1344~1swjt2z Noah's ark
grows1450~1gp81cj c/5 diagonal puffer 1
grows1920~bmmazx slide gun
grows2304~4sk12p birthday puffer
repeats22~1y3izwg queen bee turner
repeats57~1v0l32r p57 Herschel loop 1
repeats59~o5azex p59 Herschel loop 1
repeats59~1rzch76 p59 Herschel loop 2
repeats61~1ox7hku p61 Herschel loop 1
repeats96~7b4lak 20-engine Cordership
repeats158~ts7r95 waterbear
repeats222~yy7lgj p444 R-pentomino shuttle
xp2_ca9baiczw32 1 beacon
xp2_3lgh1lo 14P2.1
xp2_62k0l51z032 14P2.3
xp2_4l1148kgzx302 14P2.4
xp2_caabaiczw32 18P2.471
xp2_2552gggz4aa4 Beethoven
xp2_6952gggz69a4 Chopin
xp2_mlhewehrz1 G and spark coil
xp2_g39e0oozdd0va26zx123 Laputa
xp2_0b1205jgz1140c02 almosymmetric
xp2_882t2kgz01252 antiphase why bother
xp2_wbq2sgz32 beacon on cover
xp2_0318cz259d1d96 beacon on inflected clip
xp2_0318cz69d552 beacon on racetrack
xp2_g9f0318cz1156 beacon on table tie eater
xp2_4k1v0ciczw11 beehive on griddle
xp2_03544ozcid11 beehive test tube baby
xp2_31agozy131e8 bipole tie eater head
xp2_31agozxc871 bipole tie eater tail
xp2_xoga13z653 bipole tie ship
xp2_woga13zdb bipole tie snake
xp2_k3g4gljz11 blinkers bit pole
xp2_c8b8aczw33 block on griddle
xp2_rb88brz0103 blocks on griddle
xp2_c8b8acz0253 boat on griddle
xp2_25b88gzoka221 boat test tube baby
xp2_xoga13z253 boat tie bipole
xp2_256o8gzy120ago boat tie quadpole
xp2_xrhewehrz253 boat tie spark coil
xp2_xg8o652zca02 boat tie tripole
xp2_4k1u1k4zx1 by flops
xp2_xoga13zc93 carrier tie bipole
xp2_4o6o7o68zx1 cha cha
xp2_g48e0v0e84gz295t1u1t592zy11 circle of fire
xp2_318c0fho cis-beacon down on long bookend
xp2_0c813z255d1e8 cis-beacon on anvil
xp2_318c0f96 cis-beacon on cap
xp2_j1u062goz11 cis-beacon on dock
xp2_3hu0og26 cis-beacon up on long bookend
xp2_31agozca22ac cis-bipole on dock
xp2_31ago0ui cis-bipole on table
xp2_rai3zw20ac cis-tripole on table
xp2_3542sws2453zy111 claw test tube baby
xp2_g8861dmo8gz123dmgc221 cyclic
xp2_y3g0k053zx80a02z6501 decapole
xp2_31a08zy01050k0gzy620ago duodecapole
xp2_wo44871z6221 eater plug
xp2_ca1n0brz330321 fore and back
xp2_8ki1688gzx3421 four boats
xp2_g45h1sz03 fox
xp2~1lz99hc glasses
xp2_0c8b8acz651156 griddle and dock
xp2_4k1v0f9zw11 griddle and table
xp2_31a08zy01050ko heptapole
xp2_xg0k053zca02 hexapole
xp2_2552sws2552zy111 hive test tube baby
xp2_321egge123 hook test tube baby
xp2_7exe7 killer toads
xp2_s0i0j0ezw1 lei
xp2_3p606p3z0c95d light bulb
xp2_04a96z31d153 loaf on griddle
xp2_69a4owo4aiczy01221 loaf test tube baby
xp2_c88b9iczw32 mangled 1 beacon
xp2_0ci96zwg9996z6943 mango test tube baby
xp2_wgj1u0og26z25421 mango with beacon on dock
xp2_03544ozoid11 monoclaw test tube baby
xp2_gbhewehrz01 monotub spark coil
xp2_0m24gl3z3201 muttering moat 1
xp2_gg0gba9jz1107ac87066zx3213 negentropy
xp2_y2g0k053zw80a02z321 nonapole
xp2_y1g0k053zg80a02z11 octapole
xp2_03544oz4a511 odd test tube baby
xp2~1luxll9 odd traffic stop
xp2_wg0k053z642 pentapole
xp2~16ubolo phoenix 1 extended
xp2_882030kgz014a86 phoenix with cavity
xp2_rhe44ewehr piston
xp2_06996z31d153 pond on griddle
xp2_j5g29jz11w11 quad
xp2_31a08zy0123cko quadpole tie ship
xp2_y7g0k053zy380a02z0g0k0501z32 quattuordecapole
xp2_y8g0k053zy480a02zwg0k0501z642 quindecapole
xp2_04aab96zc813 racetrack and ortho-beacon
xp2_1784k871z045g0a2z8e1221e8 revolver
xp2~1f36w2d ring of fire
xp2_gs2ib88gzx344kjge2zy21 scrubber
xp2_g3l0k26z11w23 skewed quad
xp2_db0n1arz3123032 snake pit
xp2_178cy0ezy4s0111 three quarters traffic light catalyst
xp2_w8o0uh3z32 trans-beacon down on long bookend
xp2_09v0c813z321 trans-beacon on bookend siamese table
xp2_318czw3553 trans-beacon on cap
xp2_03lk453z6401 trans-beacon on dock
xp2_03lk46z6401 trans-beacon up on long bookend
xp2_32qbzx1056 trans-bipole on table
xp2_03544ozca511 trans-boat test tube baby
xp2_32qbzx1058c trans-tripole on table
xp2_y6g0k053zy280a02zg0k0501z11 tredecapole
xp2_xg8o653zca02 tripole tie ship
xp2_25a88gz8ka221 tub test tube baby
xp2_y580a13zxg0k0501zca02 undecapole
xp2_08aalkgz15llaaa2zx211 very long clock
xp2_md321pmz1221321 washing machine
xp2_gk2t2kgzw252 why bother
xp2_4k1u1k4zw121 why not
xp3_g0gbb8oz11078aqi6 1-2-3
xp3~1qnosyb 150P3
xp3_76ei0c0609ecs 20P3
xp3~9l8rgq 244P3
xp3~1alpr3i 246P3
xp3~hh5m6m 258P3
xp3_0681hh4zswg0nz252gv046 30P3
xp3_031egge0156zo4q26k9gz01x121 33P3.1
xp3_c88ml1eoz35s16o67zmlhcb0jvz1w3543 62P3.1
xp3_17844ozx3442sg French kiss
xp3_31ecsggocca4 bent key and skewed pole
xp3_2524sws4252 bent keys
xp3_32aczx4b560o8gzy632 biting off more than they can chew
xp3_y7ca23zx8k8o065b4zggkc11z1 biting off more than they can chew extended
xp3_xg8vxv8gzhhhhhy1hhhhhzx12vxv21 bracket pulsar
xp3~1f15zfi bracket quasar
xp3_giligz1wui1z3iai21zw1 candelabra
xp3_4a422hu0696 cis-beehive on candlefrobra
xp3_025qz32qq1 cis-block on candlefrobra
xp3_4a422hu06a4 cis-boat down on candlefrobra
xp3_2530fh884a4 cis-boat up on candlefrobra
xp3_g88b5oz5t0rkldzw56 cousins
xp3_s471174sz11744711 cross
xp3_s47117471174szt57y375tz1174471744711 cross 2
xp3_4s0g88b5ozwd83s183chbgzy11ad11w32 crowd
xp3_32q4w8ozx11dd cuphook
xp3_wggc2l2cggz25a8i2d2i8a52zy012521 diamond ring
xp3~1kiizyh double caterer
xp3~1n0b82p double ewe
xp3_w3p6g6p3zad1eieie1dazy11 en retard
xp3_08ean1e8zoga3 fire-spitting
xp3_w3p6g6p3zad1eiuie1dazx6426 frog II
xp3_6is0ciib9czw34jq23 germ
xp3_g0g88bbgz1107888b426zy033 hustler
xp3_660uh224a404a422hu066 killer candlefrobras
xp3_ggc2d2sgz034b43 loading dock
xp3_g0g8e1e8g0gz11078l87011 mini pressure cooker
xp3_ciab1e0drzw230f9 new five
xp3_2524sws44a4 odd keys
xp3_6a889b8ozx33 open cuphook
xp3_6a882qi8k7w748k8z32132 p3 pipsquirter
xp3_xgba9jz624bo2ob426zy0121 pressure cooker
xp3_xc9b88gzc82t1alpgf0cczx1226 protein
xp3_4s3ia4oggzw12e pulsar quadrant
xp3~1elswb9 quasar
xp3~45xiuk rumbling river 1
xp3_bnp0oeu2z128841 runny nose
xp3_257631176ego short key and skewed pole
xp3_2522ewe2252 short keys
xp3_ca2r4kmz3116221 six Ls
xp3~dz551 skewed traffic light
xp3_kc0f1ab8oz11d58f032 snake dance
xp3_g8o0eh5mggz122q92t0643zy011 snake pit 2
xp3_0gs46364sgz13e8ogo8e31zy11 star
xp3_3js46364sj3zhje8ogo8ejhz11x1x11 star with blocks
xp3~v9xduf statorless p3
xp3_0ca1d2sgz321343 stillater
xp3_3iab2p6o8z23cj8qa9o surprise
xp3_025qzrq221 trans-block on candlefrobra
xp3_04qi3s4z33w1 trice tongs
xp3_8k91h0l1l091hczw11dkjc22ac0113 triple caterer
xp3~dwntx3 tritoad
xp3_gg0gbahm44oz25s1688gjc1dazx113426 tubber
xp3_32aczy0354c two eaters
xp3_co9na4oggzw12e two pulsar quadrants
xp4_xgiligz321egage123zy11 1-2-3-4
xp4_2e0771zw8ee074 20P4
xp4_39qozwie671z33 21P4.1
xp4_0j5gskkzed541023 22P4.3
xp4_8eh5e0e5he8z178a707a871 Achim's p4
xp4~qps56a Ellison p4 HW emulator
xp4_c4o796zuvvxooz0nvgwggz122qr221 Ellison p4 HW emulator hybrid
xp4_wgiligz25a888a52zx252 Gray counter
xp4_35s2e0e2s53zx1iqi1 T-nosed p4
xp4_0gie0ok4ba2s0g8gz121078aq4530e91 babbling brook 1
xp4~2ujuit blocked p4 t-nose
xp4~desf2m blocked p4 t-nose hybrid
xp4~12ke2el blocked p4-1
xp4_g88rb88gz11w1vtz33xvv3z6a8caba4zx33 blocked p4-2
xp4_oo0u1680sssss0861u0oozx346x4a4x643 blocked p4-3
xp4_c4o796z0vw1wszg8f0j08oz011dd11 blocked p4-4
xp4_c4o796zhwvw37bkicz8kklggkczx66 blocked p4-5
xp4_wg8e1e8gz3egf090fge3zx17871 boss
xp4_gg0g88bbgz1107899a7066zy033 clock 2
xp4_xo8wc871zggke33z1 confused eaters
xp4_64k8wc871zx1ro eater/block frob
xp4~1x1e9oa fountain
xp4_199aaooaa991 frutterfly
xp4_c4o796zuvvzc97o4ozx11 heavyweight emulator
xp4_g0gg3iakg88gz1101cjg88ge1c84czy41226 hustler II
xp4_8op707po8zgoo555oogzw47074 jack
xp4_c4o796z6fvz321e96 lightweight emulator
xp4_c4o796zevvz643sic middleweight emulator
xp4_hv4a4vh monogram
xp4~bhvh3q octagon 4
xp4_0697o4czs01wvwsz0gagcjoz0123 overweight emulator
xp4~r51455 p4 pipsquirter
xp4_o8bbgzxv4v04a4z32qq1 penny lane
xp4_353ij9gzoko9pi1 pond-bound keys
xp4~ntib9 sixty-nine
xp4~miljxa strictly volatile p4
xp4~1v4hmo superfountain
xp4~eato2u superfountain
xp4_04qkc1qqz1606621 tempest
xp4_g0696kkmggz1pl519uaa43 thumb 2
xp4~182zxnz turning toads
xp4~1q3u8ok turning toads
xp4_xg886p6o8goz4aalk4896zx56 wavefront
xp4~1783dea windmill
xp5~7e1x4c 101
xp5_6a8w7zwor3sn52z04a511 5blink
xp5_2mq3sggozx346 Elkies' p5
xp5~1xfptdk HW volcano
xp5_69d2c0cs0ssz2596078jo Montana
xp5_4j8qa606aq8j4zx26x62 Scot's p5
xp5_wftsw6246z32 Silver's p5
xp5~114lisg T-nosed p5
xp5_xgiligzoe1u2h2u1eozw1226221 aVerage
xp5_wgjlkmggz470s22r8870s4zy011d5lp1 chemist
xp5~nidrqg electric fence
xp5~1mwc3sl harbor
xp5_giligz36asgv04a4 heart
xp5~zysxv heavyweight volcano
xp5_32aczxogf2c84c hooks
xp5~99zj9g light speed oscillator 1
xp5~155qhhk light speed oscillator 2
xp5~1oc02lt light speed oscillator 3
xp5_6s1v071c88gz118f0e8311 mathematician
xp5_4aab97f79baicz32134b870vi middleweight volcano
xp5~qawazq p5 R-pentomino hassler
xp5~1rnqe8t p5 diamond
xp5~1745gyg p5 lumps of muck hassler
xp5_ggwj9a4ozhhwrw4hlez11wpia43 p5 pipsquirter
xp5~xqwglh p5 reflector
xp5~jxxd5z pedestle
xp5_g0giegmp3z11074x6a8o pentant
xp5_y4ca23zwgg3226z6221 pentoad
xp5_0jrz3210o88czy46a8o pentoad 1H2
xp5_0jrz3210o88czy5e53zy533 pentoad 2
xp5_y8ca23zy0gx3226zw8o1113z311 pentoad with two hexominoes
xp5_y2g0k413zwo0a02z32 pseudo-barberpole
xp5_03168gxg8a6z0gg8450dhz32y3346 radial pseudo-barberpole
xp5~684xzv siesta
xp5~d8x67f statorless p5
xp5~k5rn4 swine
xp5_w3p64koz31255kia952zy0121 technician
xp5_3iabp22pbai3z8llk6gg6kll8zx11w11 toaster
xp5~qczwbf voldiag
xp6_wgbb88gz320fge8b426zy023 $rats
xp6_y131u86246z3lkcw66z056 30P6.1
xp6_oe1d6geh6kkmzgf0v0n4nqw23z178701226 64P6
xp6~1q4yoy1 80P6
xp6_g80e55e08gz120ekke021 A for all
xp6_c0plc71ggoz311gs6lj06 Jason's p6
xp6_ggwhlhwggzhah0hhh0hahz11whlhw11 T-nosed p6
xp6_4kwgh52zc553z23 blonker
xp6_32acy5ccb7w66zy269a4y066 bumper
xp6_0ggc2ab1u0ooz32019l91 extremely impressive
xp6_okkc479uzwfis46553 four blinkers around four blocks
xp6_rheweh5ezy3g81bm1zy312gqdgzrhewehke p6 domino fountain
xp6~sxkr8q p6 domino fountain
xp6~1aj78m6 p6 domino fountain
xp6~j5dzsd p6 honey farm hassler
xp6_66w7bcczy166w8aa2wcczya66qswcc p6 lumps of muck hassler
xp6~1l5a6as p6 pi-heptomino hassler
xp6_178czy12fiszy631e8 p6 shuttle
xp6_0o4qajck8z118f0ca p6 thumb
xp6_oe1dicggz6t1mhmgn8a6zw122qq1 pipsquirter 1
xp6~5b5oe1 sombreros
xp6_4ao8o4ckkv1vaac8646k8zy5111 statorless p6
xp6~1c395vg trivial p6
xp6~184o89b unicycle
xp7~5szwiw 132P7
xp7~104pmyn 1950P7
xp7_o8bbc0sz017871x31e8 28P7.1
xp7_o8y2gbdz0dl31w11156z011 28P7.2
xp7_5b8b94gszw652y06a8o 28P7.3
xp7_660g0fmz0cqb0t53zw6fx66 34P7
xp7_26xn6n1acz8e12js243123 37P7.1
xp7_wj3y13jz8kbr4u0u4rbk8zy01x1 38P7.2
xp7_w3rgy0ccz8o090v0s27zx11w345031 38P7.3
xp7_wg886picgc48czoi7o5knzx343 41P7.2
xp7_xoo0o4c3qajozggca2611z470bd 42P7.1
xp7_g88bdggz01130147obbgzy54t1u246zy71 44P7.2
xp7~i7s9j8 62P7
xp7~1wfk36 678P7
xp7~rpar0v 754P7
xp7~1v64nh2 T-nosed p7
xp7_y0giligz330fg8aa21u0oozy119l91 airforce
xp7_0g88b5oz1255kk3033zy011 burloaferimeter
xp7~1bsm181 hebdarole
xp7_ok4miewm9azk4q11sjr8a6z01 meatball
xp7~1q27bpz p7 honey farm hassler
xp7~1rq16fp pipsquirter 2
xp7~8y6jka quadruple burloaferimeter
xp7~16o8lte quadruple burloaferimeter 2
xp8~1qoni0h 180P8
xp8~ug4amb 209P8
xp8~18y2deu 230P8
xp8~5pgfyn 76P8
xp8_25du4szx327ba4 Achim's p8
xp8_gg0gba9jz11078987066zx3213 Hertz oscillator
xp8_gg0s252s0ggz11078m87011 R2D2
xp8~iqnge2 bottle
xp8_xgba9jz624b888b426zy0252 cauldron
xp8~1fadelf multiple roteightors
xp8~6kw3pm p8 R-pentomino hassler
xp8_ggy4ca23z0346xscszy3333x62sgzxc453 p8 honey farm hassler
xp8~ast2s8 period 8 eater 3
xp8_0gwo4aa3q2s0g8gz121078boaa43w1 pyrotechnecium
xp8_032acy1oge2zwggseb6z4701y1354c roteightor
xp8_2erore2z07x7 smiley
xp8_6m048y4g08k9h1ezw1033xk88034441 tumbling T-tetson
xp9~je1zx1 104P9
xp9_0c93wmk46z69bo7421 29P9
xp9_ggx4o1vg4cz1hgs0m3qia4z32w343 42P9
xp9_6lny3o8z31912sw321zjmm21x31e8z123 48P9
xp9_8o6he8z342t54rozmp2dlh6zw343 50P9
xp9_y1ogjpajkk8zx9f0ca621zkc0v1t43z11w1 53P9
xp9~1i62yzx 68P9
xp9~sus9tk 84P9
xp9~z70nqw Jolson (period 9)
xp9~1goxn1k p9 honey farm hassler
xp9~1sace65 p9 honey farm hassler
xp9~1dxyx63 p9 honey farm hassler
xp9~76czsq p9 lumps of muck hassler
xp9_32acxca23zy04r4zy04r4zo8a6x6a8o snacker
xp9~b1dxz8 snacker 2
xp9_039e0o4czolnhlla23zw66 thumb 1
xp9_32acxca23zy0cuczggkcxckggz1y51 worker bee
xp10~17jnx8l 128P10.2
xp10_3542usz6512310gh11zy0ojdwdjo 2 fumaroles
xp10_c846l3wszy03wca6213 24P10
xp10_ogjlqgggqljgozwmqy1qm 37P10.1
xp10_wo8y1bdz64klb111blp13zw56 37P10.2
xp10_xg88bbgz32q5hp1lgn84czx12452 42P10.3
xp10~ld6da8 44P10
xp10~jtodx6 46P10
xp10_4aab9aio2u0u2oia9baa4zxbdy11y1db 55P10
xp10_y8oga13zy2g0k413zwo0a02z32 bipole tie pseudo-barberpole
xp10~1kwomis p10 domino fountain
xp10~yf6ud1 p10 honey farm hassler
xp10~1v9gnv1 p10 lumps of muck hassler
xp11_0g842130v1oozra888ab43zx33 38P11.1
xp11~u8wczg Achim's p11
xp11~1e8ctle Jason's p11
xp11~kkqg5n Merzenich's p11
xp11_08k8wg8e13zy13d115b8ozc453 diamondback
xp11_gg0g8o6pb8oz11078boe3z32139c p11 domino sparker
xp11~tem6ip p11 double-length signal injector
xp11~twwmd4 p11 pinwheel
xp11_xgbb88gzy1cd3gv04a4zc453 p11 thumb
xp11_y0dbzggci5ld3xog8oz0343 rattlesnake
xp12_g88e1u8y0g8oz011313wcc23zxca23 35P12
xp12_xg8kmjgz4630fgmmgfgc62zy2c621 44P12.3
xp12_2hqz037133zccw6q4wi6zy1oogtozy4bh8 baker's dozen
xp12~1mr9xs6 carnival shuttle
xp12~131a4y5 crown
xp12_032acy0oge2z0g8ow77ggz23y21226 dinner table
xp12~hfrkbb dinner table extension
xp12_07na4oz8k45dz05a4 mold and long hook eating tub
xp12~3mcrds p12 honey farm hassler
xp12~1k68grb p12 honey farm hassler
xp12_32acy7ok46zwggwf7xefz6221y7354c p12 honey farm hassler
xp12~z7ujka p12 honey farm sparker
xp12~1v7svf0 p12 lumps of muck hassler
xp12~s11n77 p12 lumps of muck hassler
xp13~pqjenl 128P13.1
xp13_gy1gr3zd5a64210g8c4066zy2kr6og 34P13
xp13_0kq2c5jzha8dkllld2sgz11da226943 53P13
xp13~dn62l4 60P13.1
xp13~1mstxvd 64P13.1
xp13~1yfstey 64P13.2
xp13~1y27icr 65P13.1
xp13~1obuo3h 66P13
xp13~1pbrkn8 p13 R-pentomino hassler
xp13~13kleqk p13 domino sparker
xp13~1yi6xkb p13 lumps of muck hassler
xp13~1w1ph0m p13 pi-heptomino hassler
xp14_033y133zo4maxam4oz1ppy1pp1 34P14 shuttle
xp14~a33c1h 42P14
xp14_0g88b96k4ozo5d0nlkldz011346 44P14
xp14~ctr50s p14 R-pentomino hassler
xp14~yifuwd p14 century hassler
xp14~17zs0cs p14 honey farm hassler
xp14~1ys6mpc p14 lumps of muck hassler
xp14~73b8qx p14 lumps of muck hassler
xp14~dklqjj p14 pi-heptomino hassler
xp15~78f26j 112P15
xp15_14441xvtvz41114x757 Karel's p15
xp15_4r4y14r4z4r4y14r4 bi-pentadecathlon 1
xp15_4r4y0oge2z4r4 eater eating pentadecathlon
xp15~1h7pcjb loaflipflop
xp15~yubesw p15 bi-block hassler
xp15~apok0t p15 lumps of muck hassler
xp15~mmwlst p15 pi-heptomino hassler
xp15~3gr7fj p15 pi-heptomino hassler
xp15_3v3y64r4z9g9y0jjy04r4zcfcy011 pentadecathlons jostling two blocks
xp16~qfhb19 68P16
xp16~lpnz8g Achim's other p16
xp16_33y0ggz77jx1581qoz0121 Charity's p16
xp16~1nr11e0 Grid's p16
xp16_0c2w3vz33032988 Rob's p16
xp16~b81wax p16 U-turner hassler
xp16_gfnz1op1zxg8093731zy034a96 p16 bi-block hassler
xp16~sbadij p16 century hassler
xp16~1y5w9rj p16 honey farm hassler
xp16~sp0g70 p16 honey farm hassler
xp16~v380o9 p16 lumps of muck hassler
xp16~f7z83h p16 pi-heptomino hassler
xp16~1wwk646 p16 pi-heptomino hassler
xp16~8bdlpl p16 pi-heptomino hassler
xp16~1s9a3ue sailboat
xp16~15eotjy ship in a bottle
xp16~1w44wy4 two pre-L hasslers
xp17_xo4o796o8gzc93s254ll6p7oi6zx11x343 54P17.1
xp17~xsopc2 71P17.1
xp17_32acy1ca23zy27rszwo8a6y16a8o honey thieves
xp18~1efaysj 113P18
xp18~kf9jn4 117P18
xp18~d9hays 99P18
xp18~1czlx7p Merzenich's p18
xp18~3ky7mn four eaters hassling four bookends
xp18_66625ak8zy177xcc0cczy1g8mwiozx91gp p18 bi-block hassler
xp18~aqkkvl p18 glider shuttle
xp18~qo2jnb p18 honey farm hassler
xp18~hixytu p18 honey farm hassler
xp18~8dzhak p18 honey farm hassler
xp18~kkab38 p18 honey farm hassler
xp18~1p6eufj p18 lumps of muck hassler
xp18~1xoeey9 p18 lumps of muck hassler
xp18~5vpzcf p18 lumps of muck hassler
xp18~isqcee p18 pi-heptomino hassler
xp19~1ejw5te cribbage
xp20~17s7tu7 145P20
xp20_ggw3jz11w1ih8kbh1m8zy134485 34P20
xp20_0jhe8gxg8gz122dl56o8ghzy1123cjc32ac 48P20
xp20_35426ow37bkicz65123 mold on fumarole
xp20~12s795x p20 R-pentomino hassler
xp20~1rsgngd p20 bi-block hassler
xp20~1qmel0r p20 bi-block hassler
xp20~1uqhv4z p20 honey farm hassler
xp20~969po3 p20 honey farm hassler
xp20~ocmyl p20 honey farm hassler
xp20~am3efv p20 honey farm hassler
xp20~r9a7dj p20 honey farm hassler
xp20~1hqrzli p20 honey farm sparker
xp20~b7gewz p20 lumps of muck hassler
xp20~qd9hiz p20 lumps of muck hassler
xp20~9uwg6t p20 lumps of muck hassler
xp20~qasfhh p20 lumps of muck hassler
xp20~rfntmc p20 lumps of muck hassler
xp20~t96ntg p20 lumps of muck hassler
xp20~ixikg3 p20 lumps of muck shuttle
xp20~paul0t p20 pi-heptomino hassler
xp20~1svtb14 p20 two pond and two block reaction
xp21~vbsumg 124P21
xp21_g8gw3jz01xqpwsszy111wc2w8k8zy566 32P21
xp21~1khpld 72P21
xp21_5b8b94gszw6520gw6a8ozx332f7zy2121 caterer on 28P7.3
xp21~1pgmav2 caterer on 42P7.1
xp21~12k9psq caterer on 44P7.2
xp21~av1qqy jam on 44P7.2
xp21~11ckgw6 p21 bi-block hassler
xp21~w73bhd p21 honey farm hassler
xp21~14gr3ma p21 honey farm hassler
xp21~1id8z5w p21 honey farm hassler
xp21~xewyy6 p21 honey farm hassler
xp21~1xw3xt7 p21 lumps of muck hassler
xp21~11odvfo p21 pentadecathlon hassler
xp21~tarz8h p21 pi-heptomino hassler
xp21~2s4dr7 p21 two pond and two block reaction
xp22~g41s5x 168P22.1
xp22_178cwggg2y2oo4kozy235433y28111w62sg 36P22
xp22~1smd6i 46P22
xp22~ge4wdt 48P22.1
xp22_0g842130v1og26zra888ab43zx33 beacon on 38P11.1
xp22_o8bp688gzx1iv0v0e93z32qjc221 champagne glass
xp22~qxkbko p22 B-heptomino hassler
xp22~1hwm6yh p22 honey farm hassler
xp22~2lg2l0 p22 lumps of muck hassler
xp22~76x147 p22 traffic light hassler
xp22~1fjx5ew pre-pulsar shuttle 22
xp23~xfnzp3 55P23
xp23~7kdg8d 92P23
xp23~1sqygi1 David Hilbert
xp23~6ineca p23 R-pentomino hassler
xp23~263gc8 p23 honey farm hassler
xp23~1d3o076 p23 pi-heptomino hassler
xp23~1dgnuxq p23 pi-heptomino hassler
xp24~1fnxjdg 144P24
xp24~nguha8 186P24
xp24~16gtirv boring p24
xp24_2hqz037133zssszx777 caterer on figure eight
xp24~xxitwl dueling banjos
xp24~105okjm p24 R-pentomino hassler
xp24~1azy47m p24 bi-block hassler
xp24~7ak4io p24 honey farm hassler
xp24~g4pnfl p24 honey farm hassler
xp24~nx8tne p24 honey farm hassler
xp24~7dw9eu p24 lumps of muck hassler
xp24~ni4nho p24 lumps of muck hassler
xp24~gnt16w p24 lumps of muck hassler
xp24~1k5awgo p24 lumps of muck hassler
xp24~jbm4ny p24 pi-heptomino hassler
xp24~14ur2n2 p24 pi-heptomino hassler
xp24~1cmzio5 p24 pi-heptomino hassler
xp24_y333zccw8sicx32c8zy6okk8y066zy7po p24 shuttle
xp24~l8yuxk p24 traffic light hassler
xp24~nvmu4t p24 two pond and two block reaction
xp24~1an49f uninteresting p24
xp25~vlpmqf 104P25
xp25~ryqai6 105P25
xp25~clhpn0 134P25
xp25_32aczy0ooj64zy74cp33zyc6a8o 30P25
xp25_xca23z356zxeiioxoozy2ggz8e13w11 36P25
xp25~12cnmrs 88P25
xp25~yiw0qa 98P25
xp25~1ai3wld Charity's p25
xp25~w5k16i p25 century hassler
xp25~30f15z p25 honey farm hassler
xp25~1o0ksst p25 honey farm hassler
xp25~wu27tw p25 honey farm hassler
xp25~1xchgmz p25 honey farm hassler
xp25~1f1w4k8 p25 honey farm hassler
xp25~6q46mk p25 lumps of muck hassler
xp25~8557io p25 pi-heptomino hassler
xp25~1m89gb1 p25 pre-pulsar shuttle
xp25~1ca33p3 p25 pre-pulsar shuttle
xp25~uc51fq pre-pulsar shuttle 25
xp26~178lmcu 70P26
xp26~1fpnlp1 87P26
xp26~khswm8 p26 bi-block hassler
xp26~13btyxw p26 glider shuttle
xp26~1f75dca p26 honey farm hassler
xp26~cahv91 p26 pre-pulsar hassler
xp26~1rk0jqr p26 queen bee shuttle
xp26~xmcf4u p26 two pond and two block reaction
xp26~1fz38oq pre-pulsar shuttle 26
xp26~14nsp9s pre-pulsar shuttle 26 variant
xp27~47l62j 123P27.1
xp27~17of42n 56P27
xp27~zpfzv8 p27 R-pentomino hassler
xp27~1pey3c4 p27 honey farm hassler
xp27~1srs6p9 p27 lumps of muck hassler
xp27~18mhtl2 p27 two pond and two block reaction
xp28~1lt8qdl 88P28
xp28~17qc9m1 mold on 34P14 shuttle
xp28_c84cgcip688gzy3nk5o7ioz37bkicw343 mold on 41P7.2
xp28~1kp6qvu newshuttle
xp28~1qmy2v p28 B-heptomino hassler
xp28~nmqzfn p28 bi-block hassler
xp28~ywnb61 p28 century hassler
xp28~16iodsg p28 century shuttle
xp28~31vu3m p28 glider shuttle
xp28~1xlti4l p28 honey farm hassler
xp28~hfk3fd p28 lumps of muck hassler
xp28~vb4ukq p28 lumps of muck hassler
xp28~1sjk0i1 p28 pi-heptomino hassler
xp28~1tpfhed p28 pi-heptomino hassler
xp28~46l63p p28 pre-pulsar shuttle
xp28~fpnnxe p28 two pond and two block reaction
xp28~1hljcvu pre-pulsar shuttle 28
xp28~9bx9fa smaller newshuttle
xp29~ys9kb8 p29 honey farm hassler
xp29~g856ql p29 honey farm hassler
xp29~j2g7qw p29 pentadecathlon hassler
xp29~7nj1lf p29 pre-pulsar shuttle
xp29~itqc4p p29 traffic-farm hassler
xp29~1uqkzbh pre-pulsar shuttle 29 v2
xp29~pkaeps pre-pulsar shuttle 29 v3
xp30~1yijjaz Charity's p30
xp30_252y1252z04r4x4r4zz252y1252 Eureka
xp30_oox8k2s3zy3103y531e8 buckaroo
xp30~1x7smmw hectic
xp30~tg6oa5 p30 R-pentomino hassler
xp30~bz84aj p30 R-pentomino hassler
xp30~t4kst3 p30 beehive hassler
xp30~1f1nt3i p30 honey farm hassler
xp30~18hjdtg p30 honey farm hassler
xp30~13kr3ds p30 honey farm hassler
xp30~ceyxgd p30 honey farm hassler
xp30~xns245 p30 honey farm hassler
xp30~36z58e p30 honey farm hassler
xp30~14l33vf p30 honey farm hassler
xp30~1ax2gl6 p30 honey farm shuttle
xp30~1ofm8bq p30 lumps of muck hassler
xp30~1j8gd6o p30 lumps of muck hassler
xp30~f3ib2z p30 pi-heptomino hassler
xp30~ywd682 p30 pi-heptomino hassler
xp30~1jxruuh p30 pi-heptomino hassler
xp30~az7jgt p30 two pond and two block reaction
xp30~acg4v1 partial queen bee loop
xp30~if8k1g pulshuttle V
xp30~1150r2r queen bee loop
xp30~slia3l zweiback
xp30~nsan4p zweiback
xp31~1e471go 48P31
xp31~1pntqae p31 R-pentomino hassler
xp31~1bf9qxu p31 glider shuttle
xp32~3jow 104P32
xp32~16tn6qk 64P32
xp32~1f09o5p 68P32.1
xp32~1ljzxln gourmet
xp32~1iejnx5 p32 R-pentomino hassler
xp32~u2zu4 p32 R-pentomino hassler
xp32~xc1tuu p32 blinker hassler
xp32~1y8ni89 p32 blinker hassler 2
xp32~lwr0h8 p32 honey farm hassler
xp32~1gdwroq p32 honey farm hassler
xp32~mgbuc9 p32 honey farm hassler
xp32~jwtvti p32 honey farm hassler
xp32~e9tma1 p32 honey farm hassler
xp32~xpln0s p32 honey farm hassler
xp32~1jijtkk p32 honey farm hassler
xp32~1vwkeew p32 honey farm hassler
xp32~t6ekn3 p32 honey farm hassler
xp32~19cxj8r p32 lumps of muck hassler
xp32~cxqqq8 p32 lumps of muck hassler
xp32~1kuc8n9 p32 lumps of muck hassler
xp32~pleptt p32 pi-heptomino hassler
xp32~tv29zv p32 pi-heptomino hassler
xp32~1l552de p32 pi-heptomino hassler
xp32~1trzuzd p32 pi-heptomino hassler
xp32~ypwnjl p32 pi-heptomino hassler
xp32~1jxnqcn p32 two pond and two block reaction
xp32~dwocqe pi portraitor
xp32~10p16xi popover
xp32~kozsn2 pre-pulsar shuttle 32
xp33~10eidhh 158P3 on Achim's p11
xp33~ug4r92 Jason's p33
xp33~lgq92w caterer on rattlesnake
xp33~1saiggo p33 honey farm hassler
xp33~bubm74 p33 honey farm hassler
xp33~1ayt4tu p33 pi-heptomino hassler
xp34~vgygn4 74P34
xp34_x32acy1ca23zy3sr7zg88a6y16a8oz122ac honey thieves with test tube baby
xp34~214unr p34 dependent reflector loop
xp34~l8s6fr p34 honey farm hassler
xp34~1smylk7 p34 honey farm hassler
xp34~1gpver9 p34 lumps of muck hassler
xp34~34mbwt p34 pi-heptomino hassler
xp35~140fosy 50P35
xp35~3kvbi0 p35 R-pentomino hassler
xp35~138i1cl p35 R-pentomino hassler
xp35~vbk5bq p35 R-pentomino hassler
xp35~1lmqwbi p35 beehive hassler
xp35~wyayuj p35 honey farm hassler
xp35~fw9qmb p35 honey farm hassler
xp35~1cydsav p35 lumps of muck hassler
xp35~2sst51 p35 lumps of muck sparker
xp35~5j9gi3 p35 pi-heptomino hassler
xp35~1ph830x p35.1
xp35~did47v pre-pulsar shuttle 35
xp36_32aczy08c8y0131zya354c 22P36
xp36~dyv0eu Jason's p36
xp36~1qehio3 p36 R-pentomino hassler
xp36~ha1kfs p36 honey farm hassler
xp36~1vukbxp p36 honey farm hassler
xp36~1gf8kqt p36 honey farm hassler
xp36~1ys0y2h p36 honey farm hassler
xp36~sjipna p36 honey farm hassler
xp36~qva9ef p36 honey farm hassler
xp36~wrs1yw p36 honey farm hassler
xp36~1f1b6uq p36 honey farm hassler
xp36~1fvigeq p36 lumps of muck hassler
xp36~1hkuogi p36 pentadecathlon hassler
xp36~43cec8 p36 pi-heptomino hassler
xp36~el3p7h p36 pi-heptomino hassler
xp36~11bkg9z p36 shuttle
xp36~1dexu0l p36 toad hassler
xp36~1rd9u5j p36 toadsucker
xp36~1k3x2aj p36 traffic jam
xp36~4s6t9y p36 two pond and two block reaction
xp36~jjpwi1 pre-pulsar shuttle 36
xp37~srb10f 132P37
xp37~ijvcgo 58P37
xp37~oe18jn Beluchenko's p37
xp37~5oz24x p37 lumps of muck hassler
xp38~1cdy33z 42P38
xp38~soxykp 44P38
xp38~vfdacx p38 R-pentomino hassler
xp38~1ad5qz6 p38 bi-block hassler
xp38~mrcluf p38 blinker hassler
xp38~ae8ys2 p38 honey farm hassler
xp38~i91t6q p38 honey farm hassler
xp38~1b13l0n p38 honey farm hassler
xp38~1ir3rtm p38 honey farm hassler
xp38~5olgt6 p38 honey farm hassler
xp38~akkuy4 p38 honey farm shuttle
xp38~1e4o81j p38 honey farm shuttle
xp38~1b13ik6 p38 two pond and two block reaction
xp39~13uxbrv 134P39.1
xp39~gncsd7 caterer on 34P13
xp39~1qmx0rp caterer on Beluchenko's p13
xp39~m5zeoc p39 honey farm hassler
xp39~1du8rkw p39 pi-heptomino hassler
xp39~1z11v84 p39 pi-heptomino hassler
xp40_33zxs48g69gvzx3021zy833 26P40
xp40~1c1zbk7 p40 B-heptomino shuttle
xp40~pl8urd p40 R-pentomino shuttle
xp40~j6lbbf p40 domino fountain
xp40~y3323s p40 honey farm hassler
xp40~1li8arh p40 honey farm hassler
xp40~hdf2gq p40 honey farm hassler
xp40~ye23ld p40 honey farm hassler
xp40~1akhos5 p40 honey farm shuttle
xp40~1ktm0ck p40 lumps of muck hassler
xp40~1vtj98b p40 lumps of muck hassler
xp40~u2a924 p40 pi-heptomino hassler
xp40~xvxubo p40 pi-heptomino hassler
xp40~7upfbb p40 pi-heptomino hassler
xp40~8g9u5f p40 pi-heptomino hassler
xp40~x6na7g pre-pulsar shuttle 40
xp41~ibwz7p 204P41
xp42~t65ook 66P42
xp42~1j7yi8e p42 R-pentomino hassler
xp42~1vo6gye p42 R-pentomino hassler
xp42~1cexz58 p42 R-pentomino shuttle
xp42~1arngw2 p42 glider shuttle
xp42~1fs7gbi p42 honey farm hassler
xp42~11fcscs p42 honey farm hassler
xp42~e14hs7 p42 honey farm hassler
xp42~8hjqe6 p42 lumps of muck hassler
xp42~1762nwu p42 lumps of muck shuttle
xp42~3enj3r p42 pi-heptomino hassler
xp42~gw1wzb p42 pi-heptomino hassler
xp42~nlamsa p42 pi-heptomino hassler
xp42~owtlw7 p42 pi-heptomino hassler
xp42~ay3x34 p42 pi-heptomino hassler
xp42~12jmess p42 pi-heptomino sparker
xp42~179r7ne p42 pulsar hassler
xp42~v017fk pre-pulsar shuttle 42
xp42~19mbein unix on 34P14 shuttle
xp42~132oxx5 unix on 41P7.2
xp43~1knz778 p43 glider loop
xp43~ni087n p43 honey farm hassler
xp43~1j2uzjd p43 pi-heptomino hassler
xp44~lq08r8 52P44
xp44~1m2jpcq mold on 36P22
xp44_0oql96xmqzgh1gxeqaa4oz1011y217871 mold on rattlesnake
xp44~19y8mvy original p44 pi-heptomino hassler
xp44~1w4d93a p44 R-pentomino hassler
xp44~a7234q p44 honey farm hassler
xp44~19oczjf p44 honey farm hassler
xp44~f1odbh p44 pi-heptomino hassler
xp44~1wflsul p44 pi-heptomino hassler
xp44~s267vz p44 pi-heptomino hassler
xp44~nixq9v p44 pi-heptomino hassler
xp44~6qauly p44 pi-heptomino shuttle
xp44~hvlo92 p44 traffic light hassler
xp44~17m3dq3 p44 traffic light hassler (original)
xp44~1e2l0p7 pre-pulsar shuttle 44
xp45~8mrqzj p45 R-pentomino hassler
xp45~ndr1y6 p45 engine
xp45~4834fx p45 honey farm hassler
xp45~f3xgeo p45 honey farm hassler
xp45~qjj80q p45 lumps of muck hassler
xp45~1tb5zhr p45 lumps of muck hassler
xp45~7r8pa0 p45 lumps of muck hassler
xp45~15c5p7a p45 lumps of muck hassler
xp45~10of8lo p45 lumps of muck sparker
xp45~arl1fp p45 pi-heptomino hassler
xp45~10d4qja p45 pi-heptomino hassler
xp45_vtvy2c4oxooz757y2321zy1ok8 p45 pi-heptomino hassler
xp45~13nauw8 p45 pi-heptomino hassler
xp45~186gg2s p45 pi-heptomino hassler
xp45~121ldf0 pentadecathlon on snacker
xp45_vtvy2j9e0o4cz757y1ojhrhla23zy666 pentadecathlon on thumb 1
xp46~u81loh Tanner's p46
xp46~11ma8de double X
xp46~1hqgddi p46 honey farm hassler
xp46~1kj6mnh p46 honey farm hassler
xp46~1856ibm p46 lumps of muck hassler
xp46~1cga7qj p46 lumps of muck hassler
xp46~3avkx7 p46 pi-heptomino hassler
xp46_330279cx1aad3y833zx4e93x855bc twin bees shuttle
xp46_033y133zzzckgsxsgkczz0cc twin bees shuttle
xp46_033y133zzzckgsxsgkczz0ccy1cc twin bees shuttle
xp46~1ss2mn0 twin bees shuttle v2
xp47~1b3y9tc p47 B-heptomino hassler
xp47~1jnozap p47 honey farm hassler
xp47~lk42n2 p47 lumps of muck hassler
xp47~1cxdwee p47 lumps of muck hassler
xp47~rwzbi0 p47 pi-heptomino hassler
xp47~16zp5ma p47 pre-pulsar shuttle
xp47~plbdk1 p47 traffic light hassler
xp47~whaj6v pre-pulsar shuttle 47
xp48~15mhgmk 65P48
xp48~84n89 69P48
xp48~1jybtkp blonker on Rich's p16
xp48~1itjmyz p48 B-heptomino hassler
xp48~1phj6a6 p48 R-pentomino hassler
xp48~z5gnki p48 honey farm hassler
xp48~hjntdi p48 honey farm hassler
xp48~1hcbb4b p48 honey farm hassler
xp48~1pa166e p48 lumps of muck hassler
xp48~g3ssln p48 lumps of muck hassler
xp48~1j5g5nw p48 lumps of muck hassler
xp48~1oh7eyn p48 lumps of muck hassler
xp48~3ireg9 p48 pi hassler
xp48~x66q3p p48 pi-heptomino hassler
xp48~196om0j p48 pi-heptomino hassler
xp48~ypgoj5 p48 pi-heptomino hassler
xp48~ltgmsa p48 pi-heptomino hassler
xp48~1jki0l1 p48 pi-heptomino shuttle
xp48~1bs0r9q p48 pre-pulsar shuttle
xp48~c71ky6 p48 toad hassler
xp48~jkazbc p48 toad sucker
xp48~ozmxuw unix on Rich's p16
xp49~1wirmp 400P49
xp49~1qdrbh2 440P49.1
xp49~dtnlha p49 R-pentomino hassler
xp49~my3hh6 p49 bumper loop
xp49~t9hznq p49 honey farm hassler
xp49~n6vs0u p49 lumps of muck hassler
xp49~7uzmk p49 skewed pulsar hassler
xp50~11sj68l p50 glider shuttle
xp50~1jlr38m p50 honey farm hassler
xp50~nuj3jm p50 honey farm hassler
xp50~6dig8w p50 lumps of muck hassler
xp50~2bpqkb p50 lumps of muck hassler
xp50~28jqrm p50 lumps of muck hassler
xp50~wrjfga p50 lumps of muck hassler
xp50~1okkhmq p50 lumps of muck hassler
xp50~kl0s81 p50 pi-heptomino hassler
xp50~1po5073 p50 pi-heptomino hassler
xp50~e32zkq p50 pi-heptomino hassler
xp50~ffcsnu p50 pi-heptomino hassler
xp50~1evsid6 p50 pi-heptomino hassler
xp50~1qdgtyn p50 traffic jam
xp51~7b8g79 112P51 extended
xp51~101f15v 84P51
xp51~1esgznl 90P51
xp51~2xa15q 92P51
xp51~1a8uhjh Beluchenko's p51
xp51~erlrxb p51 honey farm hassler
xp51~hgclcr p51 lumps of muck hassler
xp51~152q6z5 p51 pi-heptomino hassler
xp52_4s0gy3ca23zw11w4ed3zy08oy362sgzw311 35P52
xp52~1dgqpnk four molds hassling eight blocks
xp52~drhhvz p52 R-pentomino hassler
xp52~1orrsl6 p52 honey farm hassler
xp52~c457hh p52 honey farm hassler
xp52~1fdeej6 p52 honey farm hassler
xp52~1hhsagr p52 honey farm hassler
xp52~1b0y5wq p52 lumps of muck hassler
xp52~5lc795 p52 pi-heptomino hassler
xp53~17bh93w 94P53
xp53~1vwtf1n p53 dependent reflector loop
xp53~1k9zq67 p53 glider loop
xp53~mpo0oj p53 pi-heptomino hassler
xp53~118dcpp p53 pi-heptomino hassler
xp54~1ayyv4s 43P54
xp54~nerxdq p54 R-pentomino hassler
xp54~4cemw1 p54 century hassler
xp54~13mqkhc p54 honey farm hassler
xp54~1f8uswu p54 pi-heptomino hassler
xp54~1gcyguo p54 pi-heptomino hassler
xp54~10hhveh p54 pi-heptomino hassler
xp54~1q69fzc p54 pi-heptomino hassler
xp54~u8i9jl p54 shuttle
xp55~1i842gm fumarole on Achim's p11
xp55~15ffh42 p55 honey farm hassler
xp55~1vqq0pe p55 pi-heptomino hassler
xp55~1g3a7mh p55 pi-heptomino hassler
xp55~13dsn7o p55 pre-pulsar hassler
xp55~1hvnnei p55 pre-pulsar hassler
xp55~1j5hl5j p55 pre-pulsar shuttle
xp55~5p08sm pre-pulsar shuttle 55
xp55~1ripndm pseudo-barberpole on rattlesnake
xp56~1eoiwkj original p56 B-heptomino shuttle
xp56~mt4r3g p56 B-heptomino shuttle
xp56~1bnzw8o p56 honey farm hassler
xp56~1fl1e4e p56 lumps of muck hassler
xp56~1vhc71z p56 lumps of muck shuttle
xp56~3gaeyv p56 lumps of muck shuttle
xp56~1fqztqy p56 pi-heptomino hassler
xp56~d24w6x p56 pi-heptomino hassler
xp57~2l3qpv 112P57
xp57~n6bi0u p57 Herschel loop 1
xp57~1ubq3qn p57 R-pentomino hassler
xp57~1u75mzp p57 bumper loop
xp57~d8op68 p57 glider loop
xp57~rds29h p57 honey farm hassler
xp58~7vophm p58 pi-heptomino hassler
xp58~a6engp p58 pi-heptomino hassler
xp58~cmsmiv p58 pi-heptomino hassler
xp58~1p7f5x7 p58 toadsucker
xp58~fy1uus pre-pulsar shuttle 58
xp59~nx56qy 108P59
xp59~1lpaeo2 92P59
xp59~gn5ivb p59 Herschel loop 2
xp59~1m1m672 p59 glider loop
xp59~1rth0z2 p59 glider shuttle
xp59~dwu5rr p59 pi-heptomino hassler
xp60~i6crg6 Simkin's p60
xp60~1sjfbn metamorphosis II
xp60_vtvy037bkicz757 mold on pentadecathlon
xp60~1b79g0e p60 B-heptomino shuttle
xp60~3dvuiy p60 R-pentomino hassler
xp60~117t2tn p60 U-turner hassler
xp60_vtvz757zac4zzzy0vtvzy0757 p60 glider shuttle
xp60~1p0dv9w p60 hassler
xp60~1uweopi p60 honey farm hassler
xp60~1wxjv3m p60 honey farm hassler
xp60~zjcyml p60 honey farm hassler
xp60~boqe7c p60 honey farm shuttle
xp60~wkxtbc p60 honey farm shuttle
xp60~lulw52 p60 lumps of muck hassler
xp60~14wthm5 p60 lumps of muck hassler
xp60~1s5on3t p60 lumps of muck hassler
xp60~v7vn62 p60 pi-heptomino hassler
xp60~2ljkbv p60 pi-heptomino hassler
xp60~1exgfi7 p60 traffic light hassler
xp60~v0crgo pre-pulsar shuttle 60
xp60~1akpdl star gate
xp60_vtvy1esy1vtvz757y8757 toad flipper
xp60_uquy1sey1vtvzfbfy8757 toad sucker
xp60~yj4af8 twirling T-tetsons 2
xp61~1a9uaft p61 Herschel loop 1
xp61~y2uzl8 p61 Herschel loop 2
xp61~1n43w1z p61 glider loop
xp61~m1iam7 p61 pi-heptomino hassler
xp62~1ynlxgp 66P62
xp62~1n65xqe p62 blinker hassler
xp62~g49edd p62 honey farm hassler
xp62~1dnwi06 p62 lumps of muck hassler
xp63~15a8lxu 64P63
xp63~s8k13n p63 glider loop
xp63~1t1unc3 p63 lumps of muck hassler
xp63~oboclz p63 pi-heptomino hassler
xp63~1xy3u9g p63 pi-heptomino hassler
xp63~1ek191o snacker on 38P7.2
xp64~afmm9o 59P64
xp64~16pctbu Merzenich's p64
xp64~1s3ehah p64 R-pentomino hassler
xp64~ddyqn5 p64 honey farm hassler
xp64~188pcfk p64 honey farm hassler
xp64~zf487f p64 lumps of muck hassler
xp64~1d12q1f p64 lumps of muck hassler
xp64~qtwj9n p64 lumps of muck hassler
xp64~1d16mfh p64 pi-heptomino hassler
xp64~18ysx04 p64 pi-heptomino hassler
xp64~hq30ja p64 pi-heptomino hassler
xp64~9zyfko p64 pi-heptomino hassler
xp64~11k2gup p64 pi-heptomino hassler
xp64~1fq226w p64 pi-heptomino hassler
xp64~2hwb8n pre-pulsar shuttle 64
xp65~17vgush fumarole on 34P13
xp65~jpitvc p65 glider loop
xp65~16lu8ws p65 honey farm hassler
xp65~2klbij p65 honey farm hassler
xp65~glh5ai p65 pi-heptomino hassler
xp65~1ioz72i pre-pulsar shuttle 65
xp66~170f75 caterer on 36P22
xp66~1rar0jh p66 R-pentomino hassler
xp66~1y84uhm p66 R-pentomino hassler
xp66~ngsyae p66 R-pentomino hassler
xp66~1efzw9 p66 R-pentomino shuttle
xp66~1c8ntcb p66 glider shuttle
xp66~158tuul p66 honey farm hassler
xp66~6rgwfg p66 lumps of muck hassler
xp67~ad1w76 p67 B-heptomino hassler
xp67~151a88o p67 Herschel loop
xp67~1sptpum p67 Snark loop
xp68~1wnnsqk 72P68
xp68_y6o8brz0oggzx23y56c53zgs26zyf354c p68 century hassler
xp68~xblfjv p68 glider loop
xp68~gauwxw p68 lumps of muck hassler
xp68~5ao1xq p68 pi-heptomino hassler
xp69~8t7u5n 103P69
xp69~1jmuz8j p69 glider loop
xp69~fod35w p69 honey farm hassler
xp69~p8vhpj p69 pi-heptomino hassler
xp70~198nv76 78P70
xp70~1k07wrt fumarole on 34P14 shuttle
xp70~1fbnd5x p70 R-pentomino shuttle
xp70~1rlykrn p70 glider shuttle
xp70~15dej1g p70 honey farm shuttle
xp70~oxhtqb p70 lumps of muck hassler
xp70~1bxhsts p70 pi-heptomino hassler
xp70~196fg4b p70 pi-heptomino hassler
xp70~1noygk3 p70 pi-heptomino hassler
xp71~11cu2nn p71 glider loop
xp71~1dbrqh4 p71 glider shuttle
xp71~9zaz2q p71 honey farm hassler
xp72~supmch 60P72
xp72~1brnvy6 p72 honey farm hassler
xp72~5ixly7 p72 honey farm hassler
xp72~16cas7l p72 lumps of muck hassler
xp72~1vcucit p72 lumps of muck hassler
xp72~1l0kdpz p72 lumps of muck hassler
xp72~2nyw3y p72 lumps of muck hassler
xp72~186qmya p72 lumps of muck hassler
xp72~diqpqh p72 lumps of muck hassler
xp72~oho5jj p72 lumps of muck hassler
xp72~wipwe2 p72 quasi-shuttle
xp72~1na0y9 two blockers hassling R-pentomino
xp73~3b5kfy p73 honey farm hassler
xp73~tmeych p73 lumps of muck hassler
xp74~1qbd6rx Raucci's p74
xp74~br1yhj p74 honey farm hassler
xp74~t32ya0 p74 pi-heptomino hassler
xp75~1s9nns5 6 bits
xp75~1wr0f4l 76P75
xp75~3bwzbr p75 R-pentomino hassler
xp75~171kcsc p75 R-pentomino hassler
xp75~pe721p p75 R-pentomino hassler
xp75~hzkpgf p75 honey farm hassler
xp75~1jlluo7 p75 lumps of muck hassler
xp75~1rh7m25 p75 pi-heptomino hassler
xp75~46ylbj p75 pi-heptomino hassler
xp75~1xccx9o p75 pi-heptomino hassler
xp75~111q469 p75 pi-heptomino hassler
xp76~p1odya p76 R-pentomino shuttle
xp76~pw7tsk p76 lumps of muck hassler
xp76~17xpzrp p76 pi-heptomino hassler
xp76~7sv12p p76 pi-heptomino hassler
xp76~19flz4d p76 pi-heptomino hassler
xp77~1oqk9q 77P77
xp77~ovunsl p77 honey farm hassler
xp77~oushsm p77 honey farm hassler
xp78~rwotvq p6 thumb on Beluchenko's p13
xp78~1s0108z p78 pi-heptomino hassler
xp79~entnql p79 glider shuttle
xp79~3ke0h3 p79 pi-heptomino hassler
xp80~1i0anp2 fumarole on Rich's p16
xp80_35426ox22i8o0ooz65123y1vow86 fumarole on Rob's p16
xp80~1dzqr54 p80 R-pentomino hassler
xp80~1l4h79i p80 honey farm hassler
xp80~1hrhk11 p80 honey farm hassler
xp80~folz36 p80 lumps of muck hassler
xp80~gs8ifu p80 lumps of muck hassler
xp80~1bjl4eh p80 twin bees shuttle
xp83~df5l6e 62P83
xp83~1938e6r p83 honey farm hassler
xp84~1ipzyw2 114P84
xp84~8rneah 52P84
xp84~ykkryn p84 R-pentomino hassler
xp84~11ajhrk p84 R-pentomino shuttle
xp84~f8itgl p84 R-pentomino shuttle
xp84~1l8wipv p84 honey farm hassler
xp84~vl531v p84 lumps of muck hassler
xp84~1oktlyc p84 pi-heptomino hassler
xp84~12rlyh9 p84 pi-heptomino hassler
xp85~1addnp1 74P85
xp85~1xwyj75 p85 R-pentomino hassler
xp86~1lvym82 76P86
xp86~m0tyf7 p86 R-pentomino hassler
xp86~11plkyo p86 R-pentomino hassler
xp86~uvsixz p86 pi-heptomino hassler
xp86~8s16oe p86 traffic light hassler
xp87~sf75x2 84P87
xp88~1alnqfo 49P88
xp88~1efvqif figure eight on 36P22
xp88_3bg2kgzy011y1o4oz3213xgonl9611zy5qm figure eight on rattlesnake
xp88~1i1odn0 p88 R-pentomino hassler
xp88~aj0nr0 p88 R-pentomino shuttle
xp88~cpe86k p88 lumps of muck hassler
xp88~1otxvy7 p88 pi-heptomino hassler
xp88~1a0qsxh pre-pulsar shuttle 88
xp88~1hv246z queen bee turner
xp90~31dz2x diuresis
xp90~9c61re fumarole on p18 bi-block hassler
xp90~1f8oym5 original diuresis
xp90~1lxw853 p90 honey farm hassler
xp90~14ycabl p90 honey farm hassler
xp90~6xhyqo p90 pi-heptomino hassler
xp90~19hruu1 pre-pulsar shuttle 90
xp90~15bno6z thumb 1 on queen bee shuttle
xp91~1snldco 44P7 on Beluchenko's p13
xp91~1faqhgm p91 honey farm hassler
xp92~65ch7v 50P92.1
xp92~16lh4r6 p92 lumps of muck hassler
xp92~14x1m9o p92 pi-heptomino hassler
xp92~58r1z2 twin bees shuttle on 21P4.1
xp92~9d3m5w twin bees shuttle on 22P4.3
xp92~1hc9vw4 twin bees shuttles hassling blinker
xp93~jtqq1l caterer on 48P31
xp93~1drhqfi p93 R-pentomino hassler
xp94~7d8qi3 54P94
xp94~15zymyo p94 R-pentomino hassler
xp94~14tbwjz p94 honey farm hassler
xp94~muf5zl p94 pi-heptomino hassler
xp95~1ra869l p95 pi-heptomino hassler
xp96~1z00b8 caterer on 68P32
xp96~1vpbmg p96 R-pentomino hassler
xp96~1ui6a2q p96 honey farm hassler
xp96~1eixglo p96 honey farm hassler
xp96~va0wm5 p96 honey farm hassler
xp96~1q8pb5g p96 lumps of muck hassler
xp96~yoek34 p96 lumps of muck hassler
xp96~19w8rta p96 pi-heptomino hassler
xp96~1vtj98e p96 pi-heptomino hassler
xp98~19hf0ho Gallus
xp99~avsspw 48P9 on rattlesnake
xp100~muyaup centinal
xp100~1oa2652 p100 honey farm hassler
xp100~t758ab p100 honey farm hassler
xp100~1h7j1o2 p100 lumps of muck hassler
xp100~evc0ac p100 pi-heptomino hassler
xp100~uq0oez p100 wing hassler
xp100~vx3v7r traffic circle
xp101~1xkxz14 116P101
xp102~1hrow6u Raucci's p102
xp102~dzg4ma p102 honey farm hassler
xp104~ajg2hl figure eight on 34P13
xp104~qlsuhh figure eight on Beluchenko's p13
xp104~seyu5j p104 R-pentomino hassler
xp104~o7ixqu p104 lumps of muck hassler
xp104~1kue9p3 p104 lumps of muck shuttle
xp105~8dwkft p105 R-pentomino hassler
xp105~96xeaz p105 lumps of muck hassler
xp105~34jrs6 p105 lumps of muck hassler
xp105~4kuos8 pentadecathlon on 37P7.1
xp105~1mlbb0p pentadecathlon on 38P7.2
xp106~1vob2i9 115P106
xp106~1e7mcjf 169P106
xp108~14pd0il 22P4.3 on 56P27
xp108~1wqu7ka T-nosed p4 on 56P27
xp108~1dajf7a p108 honey farm hassler
xp108~p6w5gl p108 pi-heptomino hassler
xp109~dur39t p109 R-pentomino hassler
xp110~1mrc71t octagon 2 on 36P22
xp110~1e0y9sy p110 century shuttle
xp110~vr5b8c p110 honey farm hassler
xp110~jfzcd8 p110 lumps of muck hassler
xp110~e2zux6 p110 traffic jam
xp110~bkwgv1 pseudo-barberpole on 36P22
xp111~12xa9tg p111 R-pentomino hassler
xp112~le7myg 116P112
xp112~k24bxa p112 R-pentomino hassler
xp112~loszej p112 pi-heptomino hassler
xp112~ismrar p112 pi-heptomino hassler
xp112_om999e0e999mozx8kc0ck8zzw8if505fi8 tumbler on Rich's p16
xp113~1u4qds7 86P113
xp113~763juq nihonium
xp114~6rp5do ocellus
xp114~biwnhe p114 pi-heptomino hassler
xp115~bkk9sg p115 lumps of muck hassler
xp117~p5y2ok p117 honey farm hassler
xp117~1udss8i p117 pi-heptomino hassler
xp119~1xcw7gp 72P119
xp120_4r4y13bg2kgz4r4y511 figure eight on pentadecathlon
xp120~iqa438 p120 R-pentomino hassler
xp120~16dh7ux p120 honey farm hassler
xp120~1lsxq9a p120 honey farm hassler
xp120~mnfsg7 p120 pi-heptomino hassler
xp120~1239wzl p120 pi-heptomino hassler
xp122~ttn8r5 p122 R-pentomino hassler
xp124~qmm9f9 T-nosed p4 on 48P31
xp124~4qq5gg mold on 48P31
xp124~rhsjp8 p124 lumps of muck hassler
xp125~1jitov9 p125 pi-heptomino hassler
xp125~m068ae p125 pi-heptomino hassler
xp126~15181li p126 R-pentomino hassler
xp126~1h3hd4c p126 pi-heptomino hassler
xp126~bx4hb9 p126 pi-heptomino hassler
xp127~1tlu3gn 74P127
xp127~raygsd p127 R-pentomino hassler
xp128~nzwrp4 62P128
xp128~6a8ax7 92P128
xp128~7g11js p128 Herschel loop
xp128~4m1eho p128 honey farm hassler
xp128~8lh1o1 p128 pi-heptomino hassler
xp128~zq42np p128 wing shuttle
xp129~1pluer4 p129 R-pentomino hassler
xp130~g1xw92 p130 honey farm hassler
xp130~130pp4e p130 shuttle
xp132~oskvin 255P132
xp132~1f1hg7 394P132
xp132~1epyb9s mold on Jason's p33
xp132~e1b3j2 p132 Hans Leo hassler
xp132~khf4s8 p132 pi-heptomino hassler
xp135~72aau1 106P135
xp135~qdso8i p135 R-pentomino hassler
xp135~sranua pentadecathlon on 56P27
xp136~ejzi3i p136 honey farm shuttle
xp138_w8gw259r84z79431y1go4iszx42rik8w12 Gabriel's p138
xp138~1k5115l p138 lumps of muck hassler
xp140~1si5kpd p140 R-pentomino hassler
xp140~12wft9g p140 R-pentomino shuttle
xp140~13xkmv8 p140 U-turner loop
xp140~15kld4j p140 lumps of muck hassler
xp143~rnl72q p143 Bandersnatch loop
xp143~1yivlxb p143 honey farm hassler
xp144~5qpvh9 p144 Hans Leo hassler
xp144~ot914n p144 U-turner hassler
xp146~1l1s0jg p146 R-pentomino hassler
xp146~mbvz7x p146 pi-heptomino hassler
xp146~1p9m92u p146 pi-heptomino hassler
xp147~4ma3v4 p147 honey farm hassler
xp147~wujhid p147 pi-heptomino hassler
xp148~w4yuto p148 pi-heptomino hassler
xp152~8nwfyz p152 pi-heptomino hassler
xp156~1v6cooo Jason's p156
xp156~7vs3om p156 Hans Leo hassler
xp156~1c3je7x p156 honey farm hassler
xp156~1h2a3l5 p156 pi-heptomino hassler
xp156~1ejfdgz p156 pi-heptomino hassler
xp156~lt57qm p156 unix loop
xp160~1xfx4xk p160 pi-heptomino hassler
xp160~y7i3qf p160 pi-heptomino shuttle
xp162~d11a1x p162 lumps of muck hassler
xp165~1gu5hqe p165 glider shuttle
xp166~1kbqeko p166 R-pentomino hassler
xp168~1mfxbvm alternate pi orbital
xp168~1j5ognl p168 R-pentomino hassler
xp168~tyole3 p168 honey farm hassler
xp168~i11qqt pi orbital
xp174~1gtrx4g p174 century shuttle
xp175~1b1rw1s p175 R-pentomino hassler
xp176~3reroy p176 R-pentomino loop
xp177~1kxo6uv Karel's p177
xp182~wf03yk p182 honey farm hassler
xp183~1basnto p183 lumps of muck hassler
xp184~377vdq p184 lumps of muck hassler
xp190~1uc49ht p190 thunderbird shuttle
xp192~1opzv4b 59P192
xp199~1rxyhrm 84P199
xp200~1lt765l figure eight on centinal
xp200~xwagx4 p200 traffic jam
xp217~hclbnh Raucci's p217
xp220~twnrmx p220 honey farm shuttle
xp220~1wl34er p220 pi-heptomino hassler
xp222~1gqw7z8 67P222
xp226~t41q55 p226 glider shuttle
xp230~1gkqym6 p230 glider shuttle
xp246~154jb7v p246 glider shuttle
xp253~41t6f4 p253 R-pentomino hassler
xp256~1n57esn 86P256
xp264~1b1uis p264 pi-heptomino hassler
xp280~lgp5km 86P280
xp296~14dr2sv 66P296
xp312~1wi1nch 60P312
xp384~k3z4nw 51P384
xp444~1wmhy1j p444 R-pentomino shuttle
xq2~9w4o5t 64P2H1V0
xq2~78w9pl 70P2H1V0.1
xq2~16fi36b barge 2
xq2~yxwc6f barge 2 (extended)
xq2~1wzfeqv branching spaceship
xq3~hrnbac 126P3H1V0
xq3~1i5yltt 151P3H1V0
xq3~t6tp8a 233P3H1V0
xq3_16614e8o4aa82cc2 25P3H1V0.1
xq3_km92z1d9czxor33zy11 25P3H1V0.2
xq3_2554ca0sszy6750ec2c52 29P3H1V0
xq3_0gu16zcdc1zx3rj8zy1786 30P3H1V0
xq3_2cc0770og0sszy311y0750ec2c52 35P3H1V0
xq3_co410jcsg448gz07c4klmljkcdzw71066 54P3H1V0
xq3~1runhd5 60P3H1V0.3
xq3~htchk8 84P3H1V0.1
xq3~1c3f0al barge (extended)
xq3~1wulxfl barge (spaceship)
xq3~ith7q7 brain
xq3~1utuu21 c/3 greyship
xq3_061ugzw1cdcz33roz01 edge-repair spaceship 1
xq3~1wnvaaq fly
xq3~oknnnx fly extension
xq3~ta1qe9 fly on 60P3H1V0.3
xq3~hzx8ah turtle with tagalong
xq3_0keh2ze1k8z7th322az01hs5logzx1221 wasp
xq4~131s81t 103P4H1V0
xq4~ne2mh1 119P4H1V0
xq4~16gnpzu 119P4H1V0 tagalong
xq4~1cfcrox 163P4H1V0
xq4_0gggbqiezkig4igzxd547 30P4H2V0
xq4_791h1az0goc2q1r7zw11022 32P4H2V0
xq4_06e4mc6332gkozog13263zw456 33P4H1V1
xq4_wo402ii4c0138gszcgfy1223zw247 35P4H1V1
xq4_720c22z0gotvhz0eso0hozx120640c 37P4H1V0
xq4~aigomy 45 hivenudgers
xq4_2ffo0cscpc0cpcsc0off2zx464y5464 46P4H1V0
xq4~1irvjkd 77P4H1V0.1
xq4_go217z1rmkg4szon7z21 B29
xq4~142mj4f B29 with gliders
xq4~gszc60 Canada Grey
xq4~bxoi66 Enterprise
xq4_27deee6z4eb7776 HWSS on HWSS 1
xq4_27de6z4eb7776 LWSS on HWSS 1
xq4_6frcxcrf6 LWSS on LWSS
xq4_27de6z4eb776 LWSS on MWSS 1
xq4_0791h1az8smec LWSS on MWSS 2
xq4_27du6ze98885 LWSS on MWSS 3
xq4~e2z2f2 LWSS tagalong
xq4_gfvuwogwggz131y2crf7 MWSS and HWSS dragging block
xq4_o211vx6ruczg84073zfg0g MWSS behind Coe ship
xq4_27dee6zw4eb7776 MWSS on HWSS
xq4_27dee6z4eb776 MWSS on MWSS 1
xq4_06eed72zaghgis MWSS on MWSS 4
xq4_y1e3a1zg8w80e705d4q2cz111d8b Orion
xq4_xe3a1zx8e705d4q2cz361 Orion 2
xq4_3518ow8c4624zwgc2e0kt2880ej4zw33 Wainwright's tagalong
xq4_7911azy0ehhvhzsigga big A
xq4~1q2bkwz c/4 wave
xq4~15rc6o crane
xq4_0cecxg434z0c67p99vze1gaf3z0e542z554 edge-repair spaceship 2
xq4~qlcy07 glider emulator
xq4~q7qnyv greyship
xq4~1135m0z hammerhead
xq4_8444sx5889ezhwh4rrez24447xk22ie hivenudger
xq4~fkxshj long Canada goose
xq4~1gb1fjq non-monotonic spaceship 1
xq4_a1hhpnzy03mvo2ms8zy211 pushalong 1
xq4~itt0en sparky
xq4_bh1cgzw1020msze28aehnfzxopp1zw62 swan
xq4~1yoitzt swan weld goose
xq4_suuw5b61ruuz1363y11363 two HWSS dragging boat
xq4~1s1v84 welded geese
xq4~121ki16 wing
xq4_g40s44552gkoz8c4hzw223 wings
xq5~1lg7xcc 295P5H1V1
xq5_88xgxtih8z11dmhmdw111 30P5H2V0
xq5_8s2m0fizw1101sszx26q402q 34P5H2V0
xq5_0sg3pnxnp3gsz4s01tve0evt10s4 44P5H2V0
xq5~1w8m639 58P5H1V1
xq5_qv3oowg9v0v9gwoo3vqzw1wuhp43034phuw1 60P5H2V0
xq5~1yjoiye 67P5H1V1
xq5~1j2gykk 70P5H2V0
xq5~13x24px 86P5H1V1
xq5~1sny7mx c/5 greyship
xq5~1t4bbrz snail
xq6~1mznzfp 114P6H1V0
xq6~1p91bag 114P6H1V0 pushalong
xq6~wtv2hf 274P6H1V0
xq6~w0029b 409P6H1V0
xq6~1ok09gy 56P6H1V0
xq6~1loem3t 600P6H1V0
xq6~h0g5mw 72P6H2V0
xq6~nrah6i 77P6H1V1
xq6~1pl80s 86P6H3V0
xq6~1khumkk Sir Robin
xq6~1vrkwm1 dragon
xq6~1nch12n seal
xq6~qb39uw seal tagalong
xq6~12z9m27 sprayer
xq7~1bxh12y 186P7H2V0
xq7~13qetbb 232P7H3V0
xq7~137k3lz 244P7H3V0
xq7~1gcsio7 339P7H1V0
xq7~1weaaw2 90P7H1V0
xq7~l1cwyw anura
xq7~7u9zq0 scholar
xq7~1yxlct0 soba
xq7~1r8cibs spaghetti monster
xq7~1rusvkl weekender tagalong
xq8_06rusxosmcz44cehqr4633 31P8H4V0
xq8~1ilxsz2 58P8H4V0
xq8~nhthu8 74P8H2V0
xq8~el43z2 p8 swan tagalong
xq8~19r9hyz still life tagalong
xq8~shrefr walrus
xq9~1mk83im 117P9H3V0
xq9~48aq9a 55P9H3V0
xq9~1u30swa 86P9H3V0
xq10~u1zepq 160P10H2V0
xq10~4s8ywz cottonmouth
xq12_0791hh1igzei222kf3zwsim1 35P12H6V0
xq15~ipmx03 original p15 pre-pulsar spaceship
xq15~wocqi8 p15 pre-pulsar spaceship
xq20_gocowo211vwgocoz7ffy08ggfw7ff 51P20H10V0
xq20~1tfj8z2 ecologist
xq20_gocow211vwgocoz7ffxgwvw7ff gocow
xq20_27de6zw8smx2ceaz0ggz13673 sidewinder
xq21~27ed2f doo-dah
xq28~1gj9bqg 307P28H12V0
xq30~cyp4xg asymmetric pre-pulsar spaceship
xq30~1ctbum2 glider symmetric PPS
xq30~uo5m9g pre-pulsar spaceship
xq36~7bfv2x pufferfish spaceship
xq96~iz8mvh 10-engine Cordership
xq96~6e96hz 13-engine Cordership
xq96~778zmh 2-engine Cordership
xq96~1a2o94o 20-engine Cordership
xq96~5gbnt8 3-engine Cordership
xq96~qkmlqh 4-engine Cordership
xq96~s2acm4 4-engine Cordership v2
xq96~bma8iv 5-engine Cordership
xq96~165tudm 6-engine Cordership
xq96~yiy60f 6-engine Cordership v2
xq96~x5pkj7 6-in-a-row Cordership
xq96~1ntsf8e 7-engine Cordership
xq96~18c47na 7-in-a-row Cordership
xq96~1snr462 8-engine Cordership
xq192~ly9bew 4-in-a-row Cordership
xs9_253033 block on boat
xs9_178426 long hook with tail
xs9_31248go long^3 snake
xs10_3215ac boat with long tail
xs10_0cp3z32 carrier siamese carrier
xs10_178ka4 cis-barge with tail
xs10_2530352 cis-bi-boat
xs10_2eg853 cis-hook with tail
xs10_ggka23z1 fuse with two tails
xs10_31eg8o hooked integral
xs10_wg853z65 long^4 snake
xs10_drz32 snake siamese snake
xs10_ggka52z1 trans-barge with tail
xs10_1784213 trans-very long hook with tail
xs10_25a8426 tub with very long tail
xs10_xg853z321 very long canoe
xs10_0j96z32 very long shillelagh
xs11_321eg8o amphisbaena
xs11_25akg8o barge with long tail
xs11_256o8go boat tie snake
xs11_178b52 boat with hooked tail
xs11_35a8426 boat with very long tail
xs11_178c4go carrier siamese eater head
xs11_354c826 carrier siamese eater tail
xs11_0cp3z65 carrier siamese long snake
xs11_08o652z32 carrier tie boat
xs11_31461ac carrier with feather
xs11_g0s256z11 cis-boat with nine
xs11_178kic cis-loaf with tail
xs11_178ka6 cis-long boat with tail
xs11_358gka4 cis-tub with long^3 tail
xs11_25iczx113 claw with tub with tail
xs11_178c48c eater head siamese snake
xs11_32132ac eater tail siamese snake
xs11_31e853 eater with cape
xs11_178jd eleven loop
xs11_3215a8o fuse with tail and long tail
xs11_g88a52z23 hook line tub
xs11_2ege13 hungry hat
xs11_69lic loaf siamese loaf
xs11_4ai3zx123 long cis-hook with tail
xs11_69jzx123 long cis-shillelagh
xs11_17842ac long claw with tail
xs11_17842sg long fuse with two tails
xs11_31eg84c long hook with nine
xs11_25a84ko long prodigal
xs11_g8ka52z11 long^3 boat
xs11_wg84213z65 long^3 canoe
xs11_03ia4z65 long^3 hook with tail
xs11_69jzx56 long^3 shillelagh
xs11_xg853zca1 long^5 snake
xs11_0drz65 snake siamese long snake
xs11_3586246 snake with feather
xs11_g0s253z11 trans-boat with nine
xs11_ggka53z1 trans-long boat with tail
xs11_25icz65 trans-tub with long^3 tail
xs11_0g0s252z121 tub trans-line tub
xs11_3542156 very long integral
xs12_321f84c Egyptian walk
xs12_0gjl8z56 asymmetric amphisbaena
xs12_25akg84c barge with very long tail
xs12_o4q552z01 beehive at beehive
xs12_g4q552z11 beehive at claw
xs12_6960ui beehive on table
xs12_2egm96 beehive with hooked tail
xs12_0ggm96z32 beehive with nine
xs12_178br block on cover
xs12_0g8o652z23 boat tie eater head
xs12_256o8a6 boat tie eater tail
xs12_0g8o652z121 boat tie long boat
xs12_3lozx352 boat tie long snake
xs12_358gka6 boat with cis-tail
xs12_35icz65 boat with long^3 tail
xs12_5b8ozx123 broken elevener
xs12_642tic bun with feather
xs12_312312ko canoe siamese snake
xs12_641j4czx11 carrier bridge carrier
xs12_ck3146z11 carrier bridge snake
xs12_32qj4c carrier bridge table
xs12_1784c826 carrier siamese hook-with-tail hook
xs12_5b8og4c carrier siamese hook-with-tail tail
xs12_3pcz643 carrier siamese shillelagh
xs12_25a8og4c carrier siamese tub with tail
xs12_3pczw1ac carrier siamese very long snake
xs12_08o653z32 carrier tie ship
xs12_0gila4z32 cis-barge with nine
xs12_g88b52z23 cis-boat amphisbaena
xs12_0g0s256z121 cis-boat trans-line tub
xs12_0ggc93z641 cis-carrier-tie
xs12_4ai3s4zx1 cis-fuse with two tails
xs12_178ka52 cis-long barge with tail
xs12_178kia4 cis-mango with tail
xs12_6530f9 cis-ship on table
xs12_ggdbz65 cis-snake-tie
xs12_ci52zw1246 cis-tub with long^4 tail
xs12_g4q453z11 claw at claw
xs12_358m93 claw siamese tub with cape
xs12_35iczx113 claw with boat with tail
xs12_0ggm93z32 claw with nine
xs12_651i4ozx11 double claw
xs12_31230f9 down snake on table
xs12_08ka23zcc eater 5
xs12_32qczx113 eater head siamese eater head
xs12_0cq23z65 eater head siamese long snake
xs12_31eozx123 eater tail siamese eater tail
xs12_03loz643 eater tail siamese long snake
xs12_178c2ko eater with head feather
xs12_354cga6 eater with tail feather
xs12_0g8ge13z23 fuse with tail and integral
xs12_32akg84c fuse with tail and very long tail
xs12_g8jdz56 fuse with two long tails
xs12_0ggs252z32 gull with tub
xs12_358m96 honeybarge
xs12_321e853 hook with tail with cape
xs12_ghn84cz1 hook with two tails
xs12_drz1226 hook-with-tail hook siamese snake
xs12_32132qk hook-with-tail tail siamese snake
xs12_4ap3z65 inflected long snake
xs12_35861ac inflexion
xs12_31eg853 integral with cis-hook
xs12_2ege123 integral with hook and tail
xs12_8ljgzx252 integral with long hook and tub
xs12_31eg8426 integral with very long hook
xs12_3215ako long boat with long tail
xs12_3542ako long integral with boat
xs12_0ol3zca1 long snake siamese long snake
xs12_17842ak8 long tub-claw with tail
xs12_0g8ka52z121 long^3 barge
xs12_0j96z346 long^3 integral
xs12_g8ka53z11 long^3 ship
xs12_xg84213zca1 long^4 canoe
xs12_4ai3zx1ac long^4 hook with tail
xs12_69jzx1ac long^4 shillelagh
xs12_358gzy012ko long^6 snake
xs12_32qb8o rotated table
xs12_drz346 shillelagh siamese snake
xs12_3123cko ship tie snake
xs12_ck3123z11 snake bridge snake
xs12_g853zdb snake siamese very long snake
xs12_2egm93 snorkel loop
xs12_358mic teardrop with cape
xs12_354qic teardrop with claw
xs12_0ggka52z32 trans-barge with nine
xs12_g88a53z23 trans-boat amphisbaena
xs12_0g0s252z321 trans-boat line tub
xs12_08o6413z32 trans-carrier-tie
xs12_0g8ka52z23 trans-long barge with tail
xs12_69iczx113 trans-mango with tail
xs12_3560ui trans-ship on table
xs12_kc3213z11 trans-snake-tie
xs12_025iczca1 trans-tub with long^4 tail
xs12_178421e8 trans-very long fuse with two tails
xs12_rrz66 tri-block
xs12_25iczw1252 tub bend line tub
xs12_25a8og8o tub with tail siamese snake
xs12_252sga6 tub with tail with cape
xs12_178k871 tub with two down cis tails
xs12_0g8k871z23 tub with two down trans tails
xs12_178ka23 tub with two up cis tails
xs12_0g8ka23z23 tub with two up trans tails
xs12_31egma twelve loop
xs12_32130f9 up snake on table
xs12_4ai3zx1246 very long cis-hook with tail
xs12_69jzx1246 very long cis-shillelagh
xs12_17842156 very long claw with tail
xs12_25a842ac very long prodigal
xs13_08o696z321 beehive bridge bookend
xs13_g8ge96z121 beehive bridge bun
xs13_0g8o652z321 boat tie long ship
xs13_djozx352 boat tie shillelagh head
xs13_31egma4 boat with hooked nine
xs13_354mp3 bookend siamese shillelagh
xs13_4aarzx123 broken moose antlers
xs13_2530fho cis-boat down on long bookend
xs13_2530f96 cis-boat on cap
xs13_3hu06a4 cis-boat up on long bookend
xs13_4a960ui cis-loaf on table
xs13_0gil96z32 cis-loaf with nine
xs13_39e0db cis-snake on bookend
xs13_6970bd cis-snake on bun
xs13_08ka96z321 claw at loaf
xs13_32qb96 crinkly heptomino with hooked tail
xs13_255q8a6 eater bridge beehive
xs13_356o8a6 eater tail tie ship
xs13_17871ac hat with cape
xs13_o4pb8oz01 hexagonal key
xs13_354djo house siamese shillelagh
xs13_0g8o653z121 long boat tie ship
xs13_0g8ka52z321 long^4 boat
xs13_31248gzy21248c long^7 snake
xs13_321fgkc tapeworm
xs13_2eg6p3zx1 thirteen loop
xs13_0mk453z121 trans-boat down on long bookend
xs13_2560uic trans-boat on cap
xs13_2560uh3 trans-boat up on long bookend
xs13_035iczca1 trans-boat with long^4 tail
xs13_25960ui trans-loaf on table
xs13_0ggm952z32 trans-loaf with nine
xs13_0ggka53z32 trans-long boat with nine
xs13_39e0mq trans-snake on bookend
xs13_69e0mq trans-snake on bun
xs14_6960uic beehive on cap
xs14_31egm96 beehive with hooked nine
xs14_4a9m88gzx121 bi-loaf 2
xs14_64lb8ozw11 bookend bridge bookend
xs14_64lb8ozx11 bookend bridge bun
xs14_65la8ozx11 bun bridge bun
xs14_69f0f9 cap and table
xs14_j1u413z11 carrier siamese dock
xs14_3hu0696 cis-beehive on long bookend
xs14_6970sic cis-rotated bun
xs14_354cgs26 eater bridge eater
xs14_31ego8a6 integral siamese eater
xs14_69la4ozx11 loaf back tie loaf
xs14_i5q453z11 long claw at long claw
xs14_wg8ka52z2521 long^4 barge
xs14_0g8ka53z321 long^4 ship
xs14_08o0e96z321 meta-bookend and bun
xs14_6970si6 ortho-bookend and bun
xs14_g88m552z121 ortho-bun on loaf
xs14_o4s079cz01 para-bookend and bun
xs14_g4s0796z11 shift-bookend and bun
xs14_g4s079cz11 shift-mirrored bookend
xs14_o4s0796z01 shift-mirrored bun
xs14_0g8o653z321 ship tie long ship
xs14_g8id96z121 teardrop with beehive
xs14_g2u0696z11 trans-beehive and long bookend
xs14_g8o69a4z121 trans-bun bridge loaf
xs14_39e0eio trans-mirrored bookend
xs14_08o0e93z321 trans-rotated bookend
xs14_g88q552z121 wing on beehive
xs15_4a9raic 15-bent-paperclip
xs15_0gilicz346 big S with tub
xs15_08o6996z321 bookend on pond
xs15_g8o6996z121 bun on pond
xs15_o4s3pmz01 bun on shillelagh
xs15_259e0e93 cis-bookend and wing
xs15_259e0e96 cis-bun and wing
xs15_09v0ccz321 hook join table and block
xs15_wg8ka52z6521 long^5 boat
xs15_y3g853zwg8421z65 long^9 snake
xs15_69aczw6513 para-bookend and wing
xs15_25960uic para-loaf and cap
xs15_25960uh3 para-loaf and long bookend
xs15_4al5ak8zx11 super mango
xs15_3lk453z121 trans-boat on dock
xs15_259e0eio trans-bookend and wing
xs15_259e0eic trans-bun and wing
xs16_0ggs2qrz32 block on cover siamese eater
xs16_c4o79cz321 bookend bridge house
xs16_69is0si6 cis-bookend and dove
xs16_697079ic cis-bun and dove
xs16_3hu0uh3 cis-mirrored long bookend
xs16_259e0e952 cis-mirrored wing
xs16_j1u06acz11 cis-ship and dock
xs16_ooy033zy1ooy033 four skewed blocks
xs16_xg8ka52z4a521 long^5 barge
xs16_wg8ka53z6521 long^5 ship
xs16_39e0ehr meta-bookend and house
xs16_69e0ehr meta-bun and house
xs16_69f0f96 mirrored cap
xs16_08o0ehrz321 ortho-bookend and house
xs16_c4o0e96z321 ortho-bun and house
xs16_259aczx6513 para-bookend and dove
xs16_m2s079cz11 para-bookend and house
xs16_0ggca96z3443 pond bridge wing
xs16_69960uic pond on cap
xs16_699606996 pond on pond
xs16_69bob96 symmetric scorpion
xs16_j1u0uiz11 table and dock
xs16_0ca952z2553 trans-bun and dove
xs16_259e0eik8 trans-mirrored wing
xs16_3lk453z321 trans-ship on dock
xs17_624871z25a8o alternate eater 5
xs17_xg8ka52zca521 long^6 boat
xs17_3lk453z1243 ortho-loaf and dock
xs17_2ege1t6zx11 paperclip with tail
xs17_3lk453z3421 para-loaf and dock
xs17_4al5q4ozx121 super loaf
xs18_0mmge96z1221 block on bun tie bun
xs18_j1u0uicz11 cap and dock
xs18_69is0si96 cis-mirrored dove
xs18_o8gehrz643 house bridge house
xs18_2egm9a4zx346 loaf tie eater-with-tail
xs18_25ak8gzy0125ak8 long^6 barge
xs18_xg8ka53zca521 long^6 ship
xs18_j1u0uh3z11 meta-dock and long bookend
xs18_m2s0si96z11 meta-dove and house
xs18_3lk453z3443 pond on dock
xs18_c4o0ehrz321 rotated house
xs19_32qb079czw23 BTS
xs19_25ak8gzy0125ako long^7 boat
xs19_69b88gz69d11 longhorn
xs19_69icw8ozxdd11 mango with block on dock
xs20_35ak8gzy0125ako long^7 ship
xs20_cq231eoz012311 shuriken
xs20_ck8x33zy02596x33 sidesnagger
xs21_y1g8ka52zg8ka521z11 long^8 boat
xs21_69ak8gzx122dik8 tri-loaf 2
xs22_09v0v9z3210123 bookends siamese tables
xs22_69b88cz69d113 cis-mirrored worm
xs22_y1g8ka53zg8ka521z11 long^8 ship
xs22_08o0u93zoif032 trans-rotated bookend siamese table
xs23_4aklb88gzw6a871 chucklebait
xs23_y2g8ka52z0g8ka521z321 long^9 boat
xs24_g88611688gz122cggc221 lake 2
xs24_y2g8ka53z0g8ka521z321 long^9 ship
xs24_o4q55q4oz0125521 super pond
xs26_y3g8ka53zwg8ka521z6521 long^10 ship
xs27_j5ogilmzd586221 7×9 eater
xs27_651u0u156zw17871 hat siamese vase
xs28_0g8ka9m88gz122dia521 O quad-loaf
xs28_0g8ka96z1iidia4z3421 Z quad-loaf
xs28_8e13y331e8zz2egoy3oge2 four eaters
xs29_cc0s2ticz330fgkc 29-bit still life #1
xs30_69b8b96z69d1d96 clips
xs31_0g89fgkcz8llljgzx641 31.4
xs31_69b88bbgz69d11dd Aries betwixt two blocks
xs31_6952gg2u08k8z064k5421zw121 eater 3
xs32_4a9b8b96z259d1d96 inflected clips
xs32_g88m996z1221y2o44ozy3699611 land of lakes
xs32_bd0mk2sgz1785d0mq triple pseudo still life
xs34_69b8baacz69d1d553 cis-mirrored elf-shoe
xs34_03lkl3z0ju0ujz1226221 house on house siamese table-on-table weld hat-siamese-hat
xs34_4aar0rq1e8gzx64260bd quad pseudo still life
xs38_69ab8ba96z695d1d596 symmetrical synapse
xs40_69b88c88b96z69d11311d96 cis-mirrored worm siamese cis-mirrored worm
xs40_y2g8o6pb8oz0ggcaa9o74z320f9 eater 4
xs40_gj1u0u1jgzdlgf0fgld omnibus
xs42_25a88bb8b96z4a511dd1d96 omnibus with tubs
xs45_69e0u1u0e96zwcq3ob6z047065 Cthulhu
xs46_69b88bb8b96z69d11dd1d96 cis-mirrored professor
xs53~4yd7uu tremi-Snark
xs56~dzia8o cloverleaf interchange
xs58~rv252s beehive push catalyst
xs66~77jq2g syringe
xs68~g408t4 CP semi-Snark
xs70~h25dtq quadri-Snark
xs203~e3w5im zebra stripes
yl144~cnt7x8 block-laying switch engine
yl384~odspwx glider-producing switch engine
`;
