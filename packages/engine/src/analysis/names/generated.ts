// Made from names.tsv by `npm run names -- build`, with long codes shortened as keys.ts says. Do not edit it.
// The names are as recorded by LifeWiki's contributors and by Stephen Silver's Life Lexicon.
export const NAMES_BY_KEY: string = `
grows5_-4,4,-2,7,3 alternate wickstretcher 1
grows5_-36,20,-26,50,8 c/5 diagonal tubstretcher
grows6_-6,6,10,4,10,6 c/2 wickstretcher
grows6_-36,-3,45,-6,-2,19 p6 diagonal wickstretcher 1
grows8_-6,-1,4,6,11,6,1,-1 backrake 1
grows8_-14,-6,6,10,22,14,2,-2 bi-block puffer
grows8_-4,2,4,3,7,1,-1,0 blinker puffer 1
grows8_0,0,0,0,3,3,3,3 blinker puffer 2
grows8_-9,1,9,7,12,2,-6,-4 hivenudger 2
grows12~ugr7jm backrake 2
grows12_-26,2,12,8,14,12,2,0,20,-6,-6,0 pufferfish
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
grows28~1ww1nbt p4-assisted period-28 glider gun
grows28~3408i7 p28 block puffer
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
grows44~1vs6zc5 period-44 glider gun
grows44~1eyast0 period-44 MWSS gun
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
xp2_0b1205jgz1140c02 almosymmetric
xp2_882t2kgz01252 antiphase why bother
xp2_318c beacon
xp2_wbq2sgz32 beacon on cover
xp2_0318cz259d1d96 beacon on inflected clip
xp2_0318cz69d552 beacon on racetrack
xp2_g9f0318cz1156 beacon on table tie eater
xp2_4k1v0ciczw11 beehive on griddle
xp2_03544ozcid11 beehive test tube baby
xp2_2552gggz4aa4 Beethoven
xp2_31ago bipole
xp2_31agozy131e8 bipole tie eater head
xp2_31agozxc871 bipole tie eater tail
xp2_xoga13z653 bipole tie ship
xp2_woga13zdb bipole tie snake
xp2_7 blinker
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
xp2_6952gggz69a4 Chopin
xp2_g48e0v0e84gz295t1u1t592zy11 circle of fire
xp2_318c0fho cis-beacon down on long bookend
xp2_0c813z255d1e8 cis-beacon on anvil
xp2_318c0f96 cis-beacon on cap
xp2_j1u062goz11 cis-beacon on dock
xp2_318c0f9 cis-beacon on table
xp2_3hu0og26 cis-beacon up on long bookend
xp2_31agozca22ac cis-bipole on dock
xp2_31ago0ui cis-bipole on table
xp2_rai3zw20ac cis-tripole on table
xp2_3542sws2453zy111 claw test tube baby
xp2_2a54 clock
xp2_g8861dmo8gz123dmgc221 cyclic
xp2_y3g0k053zx80a02z6501 decapole
xp2_31a08zy01050k0gzy620ago duodecapole
xp2_wo44871z6221 eater plug
xp2_ca1n0brz330321 fore and back
xp2_8ki1688gzx3421 four boats
xp2_g45h1sz03 fox
xp2_mlhewehrz1 G and spark coil
xp2~a7w3ut glasses
xp2_g8gid1e8z1226 great on-off
xp2_0c8b8acz651156 griddle and dock
xp2_4k1v0f9zw11 griddle and table
xp2_31a08zy01050ko heptapole
xp2_xg0k053zca02 hexapole
xp2_2552sws2552zy111 hive test tube baby
xp2_321egge123 hook test tube baby
xp2_ggg07y270gggzy0ey2e interchange
xp2_7exe7 killer toads
xp2_g39e0oozdd0va26zx123 Laputa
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
xp2~j9rh8m odd traffic stop
xp2_wg0k053z642 pentapole
xp2_882030kgz010602 phoenix 1
xp2~1jtiz0n phoenix 1 extended
xp2_882030kgz014a86 phoenix with cavity
xp2_rhe44ewehr piston
xp2_06996z31d153 pond on griddle
xp2_j5g29jz11w11 quad
xp2_0g0k053z32 quadpole
xp2_31a08zy0123cko quadpole tie ship
xp2_y7g0k053zy380a02z0g0k0501z32 quattuordecapole
xp2_y8g0k053zy480a02zwg0k0501z642 quindecapole
xp2_04aab96zc813 racetrack and ortho-beacon
xp2_1784k871z045g0a2z8e1221e8 revolver
xp2~wgquuw ring of fire
xp2_gs2ib88gzx344kjge2zy21 scrubber
xp2_g3l0k26z11w23 skewed quad
xp2_db0n1arz3123032 snake pit
xp2_rhewehr spark coil
xp2_31egge13 test tube baby
xp2_178cy0ezy4s0111 three quarters traffic light catalyst
xp2_7e toad
xp2_s01110szw222 traffic light
xp2_w8o0uh3z32 trans-beacon down on long bookend
xp2_09v0c813z321 trans-beacon on bookend siamese table
xp2_318czw3553 trans-beacon on cap
xp2_03lk453z6401 trans-beacon on dock
xp2_wbq23z32 trans-beacon on table
xp2_03lk46z6401 trans-beacon up on long bookend
xp2_32qbzx1056 trans-bipole on table
xp2_03544ozca511 trans-boat test tube baby
xp2_32qbzx1058c trans-tripole on table
xp2_y6g0k053zy280a02zg0k0501z11 tredecapole
xp2_g0k053z11 tripole
xp2_xg8o653zca02 tripole tie ship
xp2_25a88gz8ka221 tub test tube baby
xp2_y580a13zxg0k0501zca02 undecapole
xp2_08aalkgz15llaaa2zx211 very long clock
xp2_md321pmz1221321 washing machine
xp2_gk2t2kgzw252 why bother
xp2_4k1u1k4zw121 why not
xp3_g0gbb8oz11078aqi6 1-2-3
xp3_76ei0c0609ecs 20P3
xp3_0681hh4zswg0nz252gv046 30P3
xp3_031egge0156zo4q26k9gz01x121 33P3.1
xp3_c88ml1eoz35s16o67zmlhcb0jvz1w3543 62P3.1
xp3~owjna5 150P3
xp3~18kk1kc 244P3
xp3~1nm61tk 246P3
xp3~2j7szg 258P3
xp3_31ecsggocca4 bent key and skewed pole
xp3_2524sws4252 bent keys
xp3_32aczx4b560o8gzy632 biting off more than they can chew
xp3_y7ca23zx8k8o065b4zggkc11z1 biting off more than they can chew extended
xp3_xg8vxv8gzhhhhhy1hhhhhzx12vxv21 bracket pulsar
xp3~1pm80ak bracket quasar
xp3_giligz1wui1z3iai21zw1 candelabra
xp3_4hh186z07 caterer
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
xp3~sa53d3 double caterer
xp3~1lk29n double ewe
xp3_w3p6g6p3zad1eieie1dazy11 en retard
xp3_08ean1e8zoga3 fire-spitting
xp3_17844ozx3442sg French kiss
xp3_w3p6g6p3zad1eiuie1dazx6426 frog II
xp3_6is0ciib9czw34jq23 germ
xp3_g0g88bbgz1107888b426zy033 hustler
xp3_695qc8zx33 jam
xp3_660uh224a404a422hu066 killer candlefrobras
xp3_ggc2d2sgz034b43 loading dock
xp3_g0g8e1e8g0gz11078l87011 mini pressure cooker
xp3_ciab1e0drzw230f9 new five
xp3_2524sws44a4 odd keys
xp3_6a889b8ozx33 open cuphook
xp3_6a882qi8k7w748k8z32132 p3 pipsquirter
xp3_xgba9jz624bo2ob426zy0121 pressure cooker
xp3_xc9b88gzc82t1alpgf0cczx1226 protein
xp3~13kffsv pulsar
xp3_4s3ia4oggzw12e pulsar quadrant
xp3~1y8ybn7 quasar
xp3~1ihe6ey rumbling river 1
xp3_bnp0oeu2z128841 runny nose
xp3_257631176ego short key and skewed pole
xp3_2522ewe2252 short keys
xp3_ca2r4kmz3116221 six Ls
xp3~m2iorr skewed traffic light
xp3_kc0f1ab8oz11d58f032 snake dance
xp3_g8o0eh5mggz122q92t0643zy011 snake pit 2
xp3_0gs46364sgz13e8ogo8e31zy11 star
xp3_3js46364sj3zhje8ogo8ejhz11x1x11 star with blocks
xp3~1wbwovt statorless p3
xp3_0ca1d2sgz321343 stillater
xp3_3iab2p6o8z23cj8qa9o surprise
xp3_025qzrq221 trans-block on candlefrobra
xp3_04qi3s4z33w1 trice tongs
xp3_8k91h0l1l091hczw11dkjc22ac0113 triple caterer
xp3~v7a1zh tritoad
xp3_gg0gbahm44oz25s1688gjc1dazx113426 tubber
xp3_32aczy0354c two eaters
xp3_co9na4oggzw12e two pulsar quadrants
xp4_xgiligz321egage123zy11 1-2-3-4
xp4_2e0771zw8ee074 20P4
xp4_39qozwie671z33 21P4.1
xp4_0j5gskkzed541023 22P4.3
xp4_8eh5e0e5he8z178a707a871 Achim's p4
xp4_0gie0ok4ba2s0g8gz121078aq4530e91 babbling brook 1
xp4~17ln3ho blocked p4 t-nose
xp4~jft5of blocked p4 t-nose hybrid
xp4~1dcav0s blocked p4-1
xp4_g88rb88gz11w1vtz33xvv3z6a8caba4zx33 blocked p4-2
xp4_oo0u1680sssss0861u0oozx346x4a4x643 blocked p4-3
xp4_c4o796z0vw1wszg8f0j08oz011dd11 blocked p4-4
xp4_c4o796zhwvw37bkicz8kklggkczx66 blocked p4-5
xp4_wg8e1e8gz3egf090fge3zx17871 boss
xp4_gg0g88bbgz1107899a7066zy033 clock 2
xp4_xo8wc871zggke33z1 confused eaters
xp4_64k8wc871zx1ro eater/block frob
xp4~1dc76j5 Ellison p4 HW emulator
xp4_c4o796zuvvxooz0nvgwggz122qr221 Ellison p4 HW emulator hybrid
xp4~1svj0wj fountain
xp4_199aaooaa991 frutterfly
xp4_wgiligz25a888a52zx252 Gray counter
xp4_c4o796zuvvzc97o4ozx11 heavyweight emulator
xp4_g0gg3iakg88gz1101cjg88ge1c84czy41226 hustler II
xp4_8op707po8zgoo555oogzw47074 jack
xp4_c4o796z6fvz321e96 lightweight emulator
xp4_ssj3744zw3 mazing
xp4_c4o796zevvz643sic middleweight emulator
xp4_37bkic mold
xp4_hv4a4vh monogram
xp4~11e14n5 octagon 4
xp4_0697o4czs01wvwsz0gagcjoz0123 overweight emulator
xp4~1xd3n1w p4 pipsquirter
xp4_o8bbgzxv4v04a4z32qq1 penny lane
xp4_gg0g88bbgz11078c9a7066zy033 pinwheel
xp4_353ij9gzoko9pi1 pond-bound keys
xp4~1on08q0 sixty-nine
xp4~1seug0t strictly volatile p4
xp4~4pqnov superfountain
xp4~1a3fzj3 superfountain
xp4_35s2e0e2s53zx1iqi1 T-nosed p4
xp4_04qkc1qqz1606621 tempest
xp4_g0696kkmggz1pl519uaa43 thumb 2
xp4~1vnwkow turning toads
xp4~cgspch turning toads
xp4_xg886p6o8goz4aalk4896zx56 wavefront
xp4~1r0yj6v windmill
xp5_6a8w7zwor3sn52z04a511 5blink
xp5~1fo3hhw 101
xp5_xgiligzoe1u2h2u1eozw1226221 aVerage
xp5_wgjlkmggz470s22r8870s4zy011d5lp1 chemist
xp5~jb821s electric fence
xp5_2mq3sggozx346 Elkies' p5
xp5_3pmwmp3zx11 fumarole
xp5~14o4f8d harbor
xp5_giligz36asgv04a4 heart
xp5~jt2ll7 heavyweight volcano
xp5_32aczxogf2c84c hooks
xp5~eqemsg HW volcano
xp5~1wpls18 light speed oscillator 1
xp5~11ava2o light speed oscillator 2
xp5~lzf6rt light speed oscillator 3
xp5_6s1v071c88gz118f0e8311 mathematician
xp5_4aab97f79baicz32134b870vi middleweight volcano
xp5_69d2c0cs0ssz2596078jo Montana
xp5_idiidiz01w1 octagon 2
xp5~29vxyt p5 diamond
xp5~xaj2mo p5 lumps of muck hassler
xp5_ggwj9a4ozhhwrw4hlez11wpia43 p5 pipsquirter
xp5~1tguk5a p5 R-pentomino hassler
xp5~hj2upp p5 reflector
xp5~7ygc4f pedestle
xp5_g0giegmp3z11074x6a8o pentant
xp5_y4ca23zwgg3226z6221 pentoad
xp5_0jrz3210o88czy46a8o pentoad 1H2
xp5_0jrz3210o88czy5e53zy533 pentoad 2
xp5_y8ca23zy0gx3226zw8o1113z311 pentoad with two hexominoes
xp5_y2g0k413zwo0a02z32 pseudo-barberpole
xp5_03168gxg8a6z0gg8450dhz32y3346 radial pseudo-barberpole
xp5_4j8qa606aq8j4zx26x62 Scot's p5
xp5~1begso3 siesta
xp5_wftsw6246z32 Silver's p5
xp5~ti0igz statorless p5
xp5~p20jko swine
xp5~trkqe0 T-nosed p5
xp5_w3p64koz31255kia952zy0121 technician
xp5_3iabp22pbai3z8llk6gg6kll8zx11w11 toaster
xp5~l0jas3 voldiag
xp6_wgbb88gz320fge8b426zy023 $rats
xp6_y131u86246z3lkcw66z056 30P6.1
xp6_oe1d6geh6kkmzgf0v0n4nqw23z178701226 64P6
xp6~131hjda 80P6
xp6_g80e55e08gz120ekke021 A for all
xp6_4kwgh52zc553z23 blonker
xp6_32acy5ccb7w66zy269a4y066 bumper
xp6_0ggc2ab1u0ooz32019l91 extremely impressive
xp6_okkc479uzwfis46553 four blinkers around four blocks
xp6_c0plc71ggoz311gs6lj06 Jason's p6
xp6_rheweh5ezy3g81bm1zy312gqdgzrhewehke p6 domino fountain
xp6~1elblnx p6 domino fountain
xp6~9ubt1p p6 domino fountain
xp6~qnkix6 p6 honey farm hassler
xp6_66w7bcczy166w8aa2wcczya66qswcc p6 lumps of muck hassler
xp6~1j39qt9 p6 pi-heptomino hassler
xp6_178czy12fiszy631e8 p6 shuttle
xp6_0o4qajck8z118f0ca p6 thumb
xp6_oe1dicggz6t1mhmgn8a6zw122qq1 pipsquirter 1
xp6~bghixu sombreros
xp6_4ao8o4ckkv1vaac8646k8zy5111 statorless p6
xp6_ggwhlhwggzhah0hhh0hahz11whlhw11 T-nosed p6
xp6~hfqju7 trivial p6
xp6~1ykztsk unicycle
xp6_ccb7w66z066 unix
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
xp7~iv77q6 62P7
xp7~zfl76a 132P7
xp7~17qbpec 678P7
xp7~17zqsv1 754P7
xp7~9lnnjh 1950P7
xp7_y0giligz330fg8aa21u0oozy119l91 airforce
xp7_0g88b5oz1255kk3033zy011 burloaferimeter
xp7~1pbql2j hebdarole
xp7_ok4miewm9azk4q11sjr8a6z01 meatball
xp7~1myw305 p7 honey farm hassler
xp7~fiqwsv pipsquirter 2
xp7~tg3jz8 quadruple burloaferimeter
xp7~aqkq5w quadruple burloaferimeter 2
xp7~v439aw T-nosed p7
xp8~1pv1gdy 76P8
xp8~16p7zwy 180P8
xp8~1jax26 209P8
xp8~e7s1id 230P8
xp8_25du4szx327ba4 Achim's p8
xp8_g3jgz1ut blocker
xp8~hokn1n bottle
xp8_xgba9jz624b888b426zy0252 cauldron
xp8_wgovnz234z33 Coe's p8
xp8_gk2gb3z11 figure eight
xp8_gg0gba9jz11078987066zx3213 Hertz oscillator
xp8_4b23021eaz57840c4d2 Kok's galaxy
xp8~dm466m multiple roteightors
xp8_ggy4ca23z0346xscszy3333x62sgzxc453 p8 honey farm hassler
xp8~785ar1 p8 R-pentomino hassler
xp8~o5ukol period 8 eater 3
xp8_0gwo4aa3q2s0g8gz121078boaa43w1 pyrotechnecium
xp8_gg0s252s0ggz11078m87011 R2D2
xp8_032acy1oge2zwggseb6z4701y1354c roteightor
xp8_2erore2z07x7 smiley
xp8_6m048y4g08k9h1ezw1033xk88034441 tumbling T-tetson
xp9_0c93wmk46z69bo7421 29P9
xp9_ggx4o1vg4cz1hgs0m3qia4z32w343 42P9
xp9_6lny3o8z31912sw321zjmm21x31e8z123 48P9
xp9_8o6he8z342t54rozmp2dlh6zw343 50P9
xp9_y1ogjpajkk8zx9f0ca621zkc0v1t43z11w1 53P9
xp9~czh909 68P9
xp9~1mbpk18 84P9
xp9~6g6q9d 104P9
xp9~g6vpzg Jolson (period 9)
xp9~16pvv5o p9 honey farm hassler
xp9~u3jyqp p9 honey farm hassler
xp9~1383o7 p9 honey farm hassler
xp9~ny19r2 p9 lumps of muck hassler
xp9_32acxca23zy04r4zy04r4zo8a6x6a8o snacker
xp9~rkub3k snacker 2
xp9_039e0o4czolnhlla23zw66 thumb 1
xp9_32acxca23zy0cuczggkcxckggz1y51 worker bee
xp10_3542usz6512310gh11zy0ojdwdjo 2 fumaroles
xp10_c846l3wszy03wca6213 24P10
xp10_ogjlqgggqljgozwmqy1qm 37P10.1
xp10_wo8y1bdz64klb111blp13zw56 37P10.2
xp10_xg88bbgz32q5hp1lgn84czx12452 42P10.3
xp10~b9qdfw 44P10
xp10~u1pupy 46P10
xp10_4aab9aio2u0u2oia9baa4zxbdy11y1db 55P10
xp10~1gx2ont 128P10.2
xp10_y8oga13zy2g0k413zwo0a02z32 bipole tie pseudo-barberpole
xp10~1n0moyg p10 domino fountain
xp10~jj2xxl p10 honey farm hassler
xp10~1n4029d p10 lumps of muck hassler
xp11_0g842130v1oozra888ab43zx33 38P11.1
xp11~q7lmlb Achim's p11
xp11_08k8wg8e13zy13d115b8ozc453 diamondback
xp11~1mla6bz Jason's p11
xp11~pdj7g2 Merzenich's p11
xp11_gg0g8o6pb8oz11078boe3z32139c p11 domino sparker
xp11~yuti0k p11 double-length signal injector
xp11~3vx23j p11 pinwheel
xp11_xgbb88gzy1cd3gv04a4zc453 p11 thumb
xp11_y0dbzggci5ld3xog8oz0343 rattlesnake
xp12_g88e1u8y0g8oz011313wcc23zxca23 35P12
xp12_xg8kmjgz4630fgmmgfgc62zy2c621 44P12.3
xp12_2hqz037133zccw6q4wi6zy1oogtozy4bh8 baker's dozen
xp12~h3rzyw carnival shuttle
xp12~qn4s17 crown
xp12_032acy0oge2z0g8ow77ggz23y21226 dinner table
xp12~n18rzx dinner table extension
xp12_07na4oz8k45dz05a4 mold and long hook eating tub
xp12~1h9itoa p12 honey farm hassler
xp12~drbs1p p12 honey farm hassler
xp12_32acy7ok46zwggwf7xefz6221y7354c p12 honey farm hassler
xp12~16fcou0 p12 honey farm sparker
xp12~1u51f0q p12 lumps of muck hassler
xp12~g5ejyp p12 lumps of muck hassler
xp13_gy1gr3zd5a64210g8c4066zy2kr6og 34P13
xp13_0kq2c5jzha8dkllld2sgz11da226943 53P13
xp13~1pbr6zz 60P13.1
xp13~y0f48q 64P13.1
xp13~16ytqxz 64P13.2
xp13~9n7606 65P13.1
xp13~1y9cjtu 66P13
xp13~yc8hf8 128P13.1
xp13~1i3v6f9 p13 domino sparker
xp13~t5fqkg p13 lumps of muck hassler
xp13~1fsl06l p13 pi-heptomino hassler
xp13~by8i25 p13 R-pentomino hassler
xp14_033y133zo4maxam4oz1ppy1pp1 34P14 shuttle
xp14~p60xtx 42P14
xp14_0g88b96k4ozo5d0nlkldz011346 44P14
xp14~1yi0hnh p14 century hassler
xp14~16bvkrg p14 honey farm hassler
xp14~r6jytc p14 lumps of muck hassler
xp14~m7blrt p14 lumps of muck hassler
xp14~hm6jkf p14 pi-heptomino hassler
xp14~24zvb0 p14 R-pentomino hassler
xp14_j9d0d9j tumbler
xp15~1akubaq 112P15
xp15_4r4y14r4z4r4y14r4 bi-pentadecathlon 1
xp15_4r4y0oge2z4r4 eater eating pentadecathlon
xp15_14441xvtvz41114x757 Karel's p15
xp15~ktq2bs loaflipflop
xp15~pf1cpx p15 bi-block hassler
xp15~1mhfp98 p15 lumps of muck hassler
xp15~skia3s p15 pi-heptomino hassler
xp15~1nvmkh8 p15 pi-heptomino hassler
xp15_4r4z4r4 pentadecathlon
xp15_3v3y64r4z9g9y0jjy04r4zcfcy011 pentadecathlons jostling two blocks
xp16~2g106r 68P16
xp16~g9qsr2 Achim's other p16
xp16_g8cgx7964z1110gy08kkczw1347y01 Achim's p16
xp16_33y0ggz77jx1581qoz0121 Charity's p16
xp16~2a0b7m Grid's p16
xp16_gfnz1op1zxg8093731zy034a96 p16 bi-block hassler
xp16~35ojcp p16 century hassler
xp16~5imzr1 p16 honey farm hassler
xp16~1nowzh2 p16 honey farm hassler
xp16~k64xwn p16 lumps of muck hassler
xp16~v9n20j p16 pi-heptomino hassler
xp16~1xmqvxo p16 pi-heptomino hassler
xp16~1tfe4zr p16 pi-heptomino hassler
xp16~1s0frhr p16 U-turner hassler
xp16_om999e0e999mozx8kc0ck8 Rich's p16
xp16_0c2w3vz33032988 Rob's p16
xp16~1jxw3o0 sailboat
xp16~1vrj8eo ship in a bottle
xp16~170pbwe two pre-L hasslers
xp17_xo4o796o8gzc93s254ll6p7oi6zx11x343 54P17.1
xp17~1rq3aud 71P17.1
xp17_32acy1ca23zy27rszwo8a6y16a8o honey thieves
xp18~1az67rk 99P18
xp18~1qtre1b 113P18
xp18~tg57no 117P18
xp18~1uu505f four eaters hassling four bookends
xp18~m880i1 Merzenich's p18
xp18_66625ak8zy177xcc0cczy1g8mwiozx91gp p18 bi-block hassler
xp18~151lxxh p18 glider shuttle
xp18~s06fp7 p18 honey farm hassler
xp18~1d91z9a p18 honey farm hassler
xp18~opxgow p18 honey farm hassler
xp18~d3oxqg p18 honey farm hassler
xp18~11xbsm3 p18 lumps of muck hassler
xp18~fhneet p18 lumps of muck hassler
xp18~1ok4h0j p18 lumps of muck hassler
xp18~13u60sy p18 pi-heptomino hassler
xp19~8g8awb cribbage
xp20_ggw3jz11w1ih8kbh1m8zy134485 34P20
xp20_0jhe8gxg8gz122dl56o8ghzy1123cjc32ac 48P20
xp20~1kwp7l6 145P20
xp20_35426ow37bkicz65123 mold on fumarole
xp20~bfnblq p20 bi-block hassler
xp20~1dbpy6g p20 bi-block hassler
xp20~34uumu p20 honey farm hassler
xp20~1yiqlro p20 honey farm hassler
xp20~xvqqr8 p20 honey farm hassler
xp20~51gj8s p20 honey farm hassler
xp20~w7cjwc p20 honey farm hassler
xp20~1o3fw5l p20 honey farm sparker
xp20~k2py8m p20 lumps of muck hassler
xp20~1wjfa2u p20 lumps of muck hassler
xp20~oy55gg p20 lumps of muck hassler
xp20~1d6jfj4 p20 lumps of muck hassler
xp20~1gde58v p20 lumps of muck hassler
xp20~1sx7tsj p20 lumps of muck hassler
xp20~z4r40m p20 lumps of muck shuttle
xp20~1ndym5s p20 pi-heptomino hassler
xp20~qaq21g p20 R-pentomino hassler
xp20~16nf2qf p20 two pond and two block reaction
xp21_g8gw3jz01xqpwsszy111wc2w8k8zy566 32P21
xp21~15s4rqt 72P21
xp21~1c1xims 124P21
xp21_5b8b94gszw6520gw6a8ozx332f7zy2121 caterer on 28P7.3
xp21~1sdyf4a caterer on 42P7.1
xp21~1s5g1ou caterer on 44P7.2
xp21~1tn939a jam on 44P7.2
xp21~1ssl9u2 p21 bi-block hassler
xp21~padmb1 p21 honey farm hassler
xp21~szrxd2 p21 honey farm hassler
xp21~vlt2ag p21 honey farm hassler
xp21~c08urm p21 honey farm hassler
xp21~er29bz p21 lumps of muck hassler
xp21~1t7h88g p21 pentadecathlon hassler
xp21~igr5h1 p21 pi-heptomino hassler
xp21~11v4mgn p21 two pond and two block reaction
xp22_178cwggg2y2oo4kozy235433y28111w62sg 36P22
xp22~1tvbajp 46P22
xp22~1056nhu 48P22.1
xp22~4n06l2 168P22.1
xp22_0g842130v1og26zra888ab43zx33 beacon on 38P11.1
xp22_o8bp688gzx1iv0v0e93z32qjc221 champagne glass
xp22~iaa8er p22 B-heptomino hassler
xp22~5p6fri p22 honey farm hassler
xp22~sdri4r p22 lumps of muck hassler
xp22~1ii3feu p22 traffic light hassler
xp22~124hdnd pre-pulsar shuttle 22
xp23~e9ylal 55P23
xp23~1egj2on 92P23
xp23~15ok433 David Hilbert
xp23~w2j68a p23 honey farm hassler
xp23~1qvk5vk p23 pi-heptomino hassler
xp23~yrhofs p23 pi-heptomino hassler
xp23~1ll9ab4 p23 R-pentomino hassler
xp24~qxdiv9 144P24
xp24~144ae9h 186P24
xp24~1m2x7a0 boring p24
xp24_2hqz037133zssszx777 caterer on figure eight
xp24~97lfk2 dueling banjos
xp24~1ypivyv p24 bi-block hassler
xp24~111mjkz p24 honey farm hassler
xp24~b99pd2 p24 honey farm hassler
xp24~187eg7v p24 honey farm hassler
xp24~ue805f p24 lumps of muck hassler
xp24~715yv1 p24 lumps of muck hassler
xp24~ilqum7 p24 lumps of muck hassler
xp24~1mz7yfj p24 lumps of muck hassler
xp24~1qjx0it p24 pi-heptomino hassler
xp24~gxwl9d p24 pi-heptomino hassler
xp24~99ewim p24 pi-heptomino hassler
xp24~7reqwj p24 R-pentomino hassler
xp24_y333zccw8sicx32c8zy6okk8y066zy7po p24 shuttle
xp24~1lwxe8n p24 traffic light hassler
xp24~t7o30m p24 two pond and two block reaction
xp24~1q4ss80 uninteresting p24
xp25_32aczy0ooj64zy74cp33zyc6a8o 30P25
xp25_xca23z356zxeiioxoozy2ggz8e13w11 36P25
xp25~1oo0yw0 88P25
xp25~nro0my 98P25
xp25~smsp5b 104P25
xp25~xw2lw6 105P25
xp25~ngly9g 134P25
xp25~ym2eqx Charity's p25
xp25~1xkqovm p25 century hassler
xp25~1hazmkv p25 honey farm hassler
xp25~ck9qt p25 honey farm hassler
xp25~uchqfg p25 honey farm hassler
xp25~1ld45gz p25 honey farm hassler
xp25~nfmvkw p25 honey farm hassler
xp25~1f4t5kk p25 lumps of muck hassler
xp25~yi3zhk p25 pi-heptomino hassler
xp25~2coo7p p25 pre-pulsar shuttle
xp25~sdzytr p25 pre-pulsar shuttle
xp25~si14ta pre-pulsar shuttle 25
xp26~xq3io3 70P26
xp26~1it7lbq 87P26
xp26~1viah81 p26 bi-block hassler
xp26~psnr2v p26 glider shuttle
xp26~gp6esf p26 honey farm hassler
xp26~743nlw p26 pre-pulsar hassler
xp26~10w3ke6 p26 queen bee shuttle
xp26~e56nd1 p26 two pond and two block reaction
xp26~uicc6x pre-pulsar shuttle 26
xp26~13tj0ez pre-pulsar shuttle 26 variant
xp27~q7u4rd 56P27
xp27~1gkksut 123P27.1
xp27~1hh7ft2 p27 honey farm hassler
xp27~1cak3ib p27 lumps of muck hassler
xp27~1anr3oq p27 R-pentomino hassler
xp27~3u6n2o p27 two pond and two block reaction
xp28~2il092 88P28
xp28~1v1nf2w mold on 34P14 shuttle
xp28_c84cgcip688gzy3nk5o7ioz37bkicw343 mold on 41P7.2
xp28~fa999b newshuttle
xp28~dd5tp6 p28 B-heptomino hassler
xp28~1hf5x7w p28 bi-block hassler
xp28~11bzt8s p28 century hassler
xp28~ot51at p28 century shuttle
xp28~1onl9qd p28 glider shuttle
xp28~158xzuc p28 honey farm hassler
xp28~87b43g p28 lumps of muck hassler
xp28~mic1jz p28 lumps of muck hassler
xp28~1bqhjvu p28 pi-heptomino hassler
xp28~1psqcca p28 pi-heptomino hassler
xp28~zbqlrk p28 pre-pulsar shuttle
xp28~gy6jiv p28 two pond and two block reaction
xp28~graps3 pre-pulsar shuttle 28
xp28~1srpz2r smaller newshuttle
xp29~rhma0 p29 honey farm hassler
xp29~ck3m0p p29 honey farm hassler
xp29~1g8e2dw p29 pentadecathlon hassler
xp29~tkfd73 p29 pre-pulsar shuttle
xp29~1an637h p29 traffic-farm hassler
xp29~yq9jip pre-pulsar shuttle 29 v2
xp29~aqv8ek pre-pulsar shuttle 29 v3
xp30_oox8k2s3zy3103y531e8 buckaroo
xp30~vru585 Charity's p30
xp30_w33z8kqrqk8zzzw33 cis-queen bee shuttle
xp30_252y1252z04r4x4r4zz252y1252 Eureka
xp30~1fvd4le hectic
xp30~o62hc1 p30 beehive hassler
xp30~71fl6k p30 honey farm hassler
xp30~1c8ro3a p30 honey farm hassler
xp30~xe9vqi p30 honey farm hassler
xp30~341bs3 p30 honey farm hassler
xp30~1ajoe8j p30 honey farm hassler
xp30~1faaylo p30 honey farm hassler
xp30~1f1lwnp p30 honey farm hassler
xp30~966ddw p30 honey farm shuttle
xp30~pn79wg p30 lumps of muck hassler
xp30~lora7u p30 lumps of muck hassler
xp30~1dpkmgx p30 pi-heptomino hassler
xp30~1u5f384 p30 pi-heptomino hassler
xp30~1xqw9fj p30 pi-heptomino hassler
xp30~1bico1r p30 R-pentomino hassler
xp30~ann85t p30 R-pentomino hassler
xp30~16vf8rf p30 two pond and two block reaction
xp30~14bzk4z partial queen bee loop
xp30~1y6np1i pulshuttle V
xp30~4p1p65 queen bee loop
xp30_32aczw8kqrqk8zzzy033 queen bee shuttle
xp30_w33z8kqrqk8zzzx33 trans-queen bee shuttle
xp30~1p2a03z zweiback
xp30~16s5dyr zweiback
xp31~1no3dfz 48P31
xp31~xpky77 p31 glider shuttle
xp31~12bhgyt p31 R-pentomino hassler
xp32~12xr2zo 64P32
xp32~19a2491 68P32.1
xp32~8tudzs 104P32
xp32~neartf gourmet
xp32~102doji p32 blinker hassler
xp32~1advkr5 p32 blinker hassler 2
xp32~da26dw p32 honey farm hassler
xp32~w0o91e p32 honey farm hassler
xp32~1fkzrj5 p32 honey farm hassler
xp32~p4qzku p32 honey farm hassler
xp32~1my4ha9 p32 honey farm hassler
xp32~1imu05w p32 honey farm hassler
xp32~1u3hx8c p32 honey farm hassler
xp32~1v2sv1c p32 honey farm hassler
xp32~gvuidj p32 honey farm hassler
xp32~1lvwiar p32 lumps of muck hassler
xp32~kzju9k p32 lumps of muck hassler
xp32~ilmokt p32 lumps of muck hassler
xp32~1qpydjd p32 pi-heptomino hassler
xp32~1t3kbtf p32 pi-heptomino hassler
xp32~83l3ui p32 pi-heptomino hassler
xp32~b587u9 p32 pi-heptomino hassler
xp32~bwbl2h p32 pi-heptomino hassler
xp32~sddwr5 p32 R-pentomino hassler
xp32~gpi9z8 p32 R-pentomino hassler
xp32~1taqe3z p32 two pond and two block reaction
xp32~1e9h06m pi portraitor
xp32~1wog2pa popover
xp32~9fry9i pre-pulsar shuttle 32
xp33~o8k33g 158P3 on Achim's p11
xp33~1l68wld caterer on rattlesnake
xp33~xflff5 Jason's p33
xp33~1lhruf p33 honey farm hassler
xp33~9shk9z p33 honey farm hassler
xp33~2wn35x p33 pi-heptomino hassler
xp34~9uknn2 74P34
xp34_x32acy1ca23zy3sr7zg88a6y16a8oz122ac honey thieves with test tube baby
xp34~dtngd1 p34 dependent reflector loop
xp34~1c1146d p34 honey farm hassler
xp34~ayqzx5 p34 honey farm hassler
xp34~1koo2hf p34 lumps of muck hassler
xp34~8s85kb p34 pi-heptomino hassler
xp35~vch0ff 50P35
xp35~1qf2xqp p35 beehive hassler
xp35~1xu797g p35 honey farm hassler
xp35~6p5hdc p35 honey farm hassler
xp35~1bw88ki p35 lumps of muck hassler
xp35~17xois2 p35 lumps of muck sparker
xp35~101vtsc p35 pi-heptomino hassler
xp35~pcon41 p35 R-pentomino hassler
xp35~2qa29i p35 R-pentomino hassler
xp35~1ikodl7 p35 R-pentomino hassler
xp35~f4z8b2 p35.1
xp35~itpyq0 pre-pulsar shuttle 35
xp36_32aczy08c8y0131zya354c 22P36
xp36~5txbr6 Jason's p36
xp36~1xl9hhw p36 honey farm hassler
xp36~18ync4p p36 honey farm hassler
xp36~6ddboh p36 honey farm hassler
xp36~18jngth p36 honey farm hassler
xp36~mdh4pm p36 honey farm hassler
xp36~p3vmwj p36 honey farm hassler
xp36~fw5ho4 p36 honey farm hassler
xp36~u2yrza p36 honey farm hassler
xp36~9u1306 p36 lumps of muck hassler
xp36~1i1rxae p36 pentadecathlon hassler
xp36~w81r04 p36 pi-heptomino hassler
xp36~10ui781 p36 pi-heptomino hassler
xp36~rjwpxz p36 R-pentomino hassler
xp36~ejclpf p36 shuttle
xp36~cd7xi9 p36 toad hassler
xp36~5n06qb p36 toadsucker
xp36~1u4pprz p36 traffic jam
xp36~1h2huoq p36 two pond and two block reaction
xp36~1jv9o1x pre-pulsar shuttle 36
xp37~uraolf 58P37
xp37~1gctkh4 132P37
xp37~qxo6xe Beluchenko's p37
xp37~5e8tv0 p37 lumps of muck hassler
xp38~13ywf3t 42P38
xp38~jj4ihj 44P38
xp38~3vidkg p38 bi-block hassler
xp38~evau5h p38 blinker hassler
xp38~1qsa7a4 p38 honey farm hassler
xp38~ag3t8c p38 honey farm hassler
xp38~744zc1 p38 honey farm hassler
xp38~1r8pmlo p38 honey farm hassler
xp38~1qxvoxw p38 honey farm hassler
xp38~flvkve p38 honey farm shuttle
xp38~12t7mk5 p38 honey farm shuttle
xp38~xq55dr p38 R-pentomino hassler
xp38~1tgorrw p38 two pond and two block reaction
xp39~1c6vuji 134P39.1
xp39~1pkcfx6 caterer on 34P13
xp39~1ekloa4 caterer on Beluchenko's p13
xp39~wfhrjt p39 honey farm hassler
xp39~1l5asy1 p39 pi-heptomino hassler
xp39~v1ugpb p39 pi-heptomino hassler
xp40_33zxs48g69gvzx3021zy833 26P40
xp40~mpo27u p40 B-heptomino shuttle
xp40~1tx9pc6 p40 domino fountain
xp40~4hus7r p40 honey farm hassler
xp40~1c0jvjw p40 honey farm hassler
xp40~dgyk25 p40 honey farm hassler
xp40~vv9fim p40 honey farm hassler
xp40~1pol47a p40 honey farm shuttle
xp40~zwxtu1 p40 lumps of muck hassler
xp40~suxn4c p40 lumps of muck hassler
xp40~7l3f35 p40 pi-heptomino hassler
xp40~1kgvx9t p40 pi-heptomino hassler
xp40~1qhpcxa p40 pi-heptomino hassler
xp40~p4i3v6 p40 pi-heptomino hassler
xp40~1fzp9ny p40 R-pentomino shuttle
xp40~1h3gysz pre-pulsar shuttle 40
xp41~rcyniz 204P41
xp42~wjghwl 66P42
xp42~1pbwqt7 p42 glider shuttle
xp42~1b4xv1x p42 honey farm hassler
xp42~165dskz p42 honey farm hassler
xp42~dwgf4w p42 honey farm hassler
xp42~1fsjh5p p42 lumps of muck hassler
xp42~51c7mx p42 lumps of muck shuttle
xp42~yw9xnm p42 pi-heptomino hassler
xp42~1amsem4 p42 pi-heptomino hassler
xp42~hnnyrd p42 pi-heptomino hassler
xp42~s14w6w p42 pi-heptomino hassler
xp42~ud1zs7 p42 pi-heptomino hassler
xp42~opdu0x p42 pi-heptomino sparker
xp42~1ppkjaz p42 pulsar hassler
xp42~120iwyl p42 R-pentomino hassler
xp42~1dzvo39 p42 R-pentomino hassler
xp42~19f3c0b p42 R-pentomino shuttle
xp42~14ew5eb pre-pulsar shuttle 42
xp42~3hf67m unix on 34P14 shuttle
xp42~r83xgy unix on 41P7.2
xp43~3b63yk p43 glider loop
xp43~1fllqrf p43 honey farm hassler
xp43~xlpf6p p43 pi-heptomino hassler
xp44~1twq9cd 52P44
xp44~gh9za5 mold on 36P22
xp44_0oql96xmqzgh1gxeqaa4oz1011y217871 mold on rattlesnake
xp44~2x6l7b original p44 pi-heptomino hassler
xp44~h6d1z p44 honey farm hassler
xp44~ol0ku6 p44 honey farm hassler
xp44~13cd918 p44 pi-heptomino hassler
xp44~h8enmi p44 pi-heptomino hassler
xp44~1yu10o8 p44 pi-heptomino hassler
xp44~zm9esa p44 pi-heptomino hassler
xp44~1hwq4y7 p44 pi-heptomino shuttle
xp44~xnuz4d p44 R-pentomino hassler
xp44~1ppy72r p44 traffic light hassler
xp44~w501s4 p44 traffic light hassler (original)
xp44~1q23wt0 pre-pulsar shuttle 44
xp45~9st1ho p45 engine
xp45~1vu135z p45 honey farm hassler
xp45~1oks4ha p45 honey farm hassler
xp45~1u84hkk p45 lumps of muck hassler
xp45~1h7i47h p45 lumps of muck hassler
xp45~1f7zsbe p45 lumps of muck hassler
xp45~k8wndc p45 lumps of muck hassler
xp45~962622 p45 lumps of muck sparker
xp45~6aeatr p45 pi-heptomino hassler
xp45~12l9hlo p45 pi-heptomino hassler
xp45_vtvy2c4oxooz757y2321zy1ok8 p45 pi-heptomino hassler
xp45~1524qhu p45 pi-heptomino hassler
xp45~1ajbel6 p45 pi-heptomino hassler
xp45~pzabr1 p45 R-pentomino hassler
xp45~192ajzm pentadecathlon on snacker
xp45_vtvy2j9e0o4cz757y1ojhrhla23zy666 pentadecathlon on thumb 1
xp46~xtozp7 double X
xp46~1s6pxt p46 honey farm hassler
xp46~1jhzp2s p46 honey farm hassler
xp46~rj6hiv p46 lumps of muck hassler
xp46~1ln1xfc p46 lumps of muck hassler
xp46~1ilyuw p46 pi-heptomino hassler
xp46~vrde9w Tanner's p46
xp46_66w33y133w66zzzx3547x7453zzy033 twin bees shuttle
xp46_330279cx1aad3y833zx4e93x855bc twin bees shuttle
xp46_033y133zzzckgsxsgkczz0cc twin bees shuttle
xp46_033y133zzzckgsxsgkczz0ccy1cc twin bees shuttle
xp46~1ht8eu3 twin bees shuttle v2
xp47~1hw11ro p47 B-heptomino hassler
xp47~4enkhh p47 honey farm hassler
xp47~1emrnlm p47 lumps of muck hassler
xp47~wydtwq p47 lumps of muck hassler
xp47~1r1rk1g p47 pi-heptomino hassler
xp47~1amsa7y p47 pre-pulsar shuttle
xp47~14q1tnh p47 traffic light hassler
xp47~17q4qjv pre-pulsar shuttle 47
xp48~1b5x1zv 65P48
xp48~uzrvqu 69P48
xp48~1dwerqg blonker on Rich's p16
xp48~1to289u p48 B-heptomino hassler
xp48~q6qakn p48 honey farm hassler
xp48~pkv47t p48 honey farm hassler
xp48~psf466 p48 honey farm hassler
xp48~1rgfs9 p48 lumps of muck hassler
xp48~1spkqws p48 lumps of muck hassler
xp48~1ue0cfj p48 lumps of muck hassler
xp48~bd9p16 p48 lumps of muck hassler
xp48~19xci6q p48 pi hassler
xp48~1qa2dme p48 pi-heptomino hassler
xp48~1t2m7ag p48 pi-heptomino hassler
xp48~nnqnh0 p48 pi-heptomino hassler
xp48~1mpi2cx p48 pi-heptomino hassler
xp48~3qgoh4 p48 pi-heptomino shuttle
xp48~8gd6a9 p48 pre-pulsar shuttle
xp48~vbxwt5 p48 R-pentomino hassler
xp48~cfqw5z p48 toad hassler
xp48~51v6ht p48 toad sucker
xp48~yde80l unix on Rich's p16
xp49~twubrn 400P49
xp49~1eyj6nw 440P49.1
xp49~i842c4 p49 bumper loop
xp49~1l3bnw4 p49 honey farm hassler
xp49~11ou2sg p49 lumps of muck hassler
xp49~1laizdc p49 R-pentomino hassler
xp49~skqhpy p49 skewed pulsar hassler
xp50~l7bde5 p50 glider shuttle
xp50~am7u3y p50 honey farm hassler
xp50~qveh8a p50 honey farm hassler
xp50~szaaqw p50 lumps of muck hassler
xp50~sehgg3 p50 lumps of muck hassler
xp50~1147cju p50 lumps of muck hassler
xp50~nm7oua p50 lumps of muck hassler
xp50~16hmjii p50 lumps of muck hassler
xp50~7d30q1 p50 pi-heptomino hassler
xp50~1kvqu3b p50 pi-heptomino hassler
xp50~n6beaa p50 pi-heptomino hassler
xp50~g3haa p50 pi-heptomino hassler
xp50~1qrn4te p50 pi-heptomino hassler
xp50~fitk4n p50 traffic jam
xp51~1jlasye 84P51
xp51~jx7shy 90P51
xp51~2vip4j 92P51
xp51~t27e5u 112P51 extended
xp51~pcvlv2 Beluchenko's p51
xp51~oiroue p51 honey farm hassler
xp51~1bnuiww p51 lumps of muck hassler
xp51~qu29zk p51 pi-heptomino hassler
xp52_4s0gy3ca23zw11w4ed3zy08oy362sgzw311 35P52
xp52~116ml2a four molds hassling eight blocks
xp52~zs0pus p52 honey farm hassler
xp52~wawpxr p52 honey farm hassler
xp52~pite6k p52 honey farm hassler
xp52~1nfickl p52 honey farm hassler
xp52~101h7s8 p52 lumps of muck hassler
xp52~kv0r9r p52 pi-heptomino hassler
xp52~jeu0nt p52 R-pentomino hassler
xp53~1rystuz 94P53
xp53~ivkxja p53 dependent reflector loop
xp53~t2ptg2 p53 glider loop
xp53~1bb96xc p53 pi-heptomino hassler
xp53~l115h0 p53 pi-heptomino hassler
xp54~pp8v88 43P54
xp54~16g6tx p54 century hassler
xp54~op1llo p54 honey farm hassler
xp54~ec1i3m p54 pi-heptomino hassler
xp54~5eqn8c p54 pi-heptomino hassler
xp54~1nh9di5 p54 pi-heptomino hassler
xp54~b11pno p54 pi-heptomino hassler
xp54~wnpst6 p54 R-pentomino hassler
xp54~13a3w3x p54 shuttle
xp55~r250tv fumarole on Achim's p11
xp55~1mobubb p55 honey farm hassler
xp55~p2xjtl p55 pi-heptomino hassler
xp55~17b0jvo p55 pi-heptomino hassler
xp55~12im2uj p55 pre-pulsar hassler
xp55~uqs6n7 p55 pre-pulsar hassler
xp55~tkua0m p55 pre-pulsar shuttle
xp55~1nlcohh pre-pulsar shuttle 55
xp55~1smzwvz pseudo-barberpole on rattlesnake
xp56~1wgw8gl original p56 B-heptomino shuttle
xp56~7wmbt2 p56 B-heptomino shuttle
xp56~rfjlyq p56 honey farm hassler
xp56~1cdn8co p56 lumps of muck hassler
xp56~6usuzh p56 lumps of muck shuttle
xp56~1galgnx p56 lumps of muck shuttle
xp56~p5qpaw p56 pi-heptomino hassler
xp56~1nbqdsr p56 pi-heptomino hassler
xp57~vtbac2 112P57
xp57~1ncl29q p57 bumper loop
xp57~1byzt7d p57 glider loop
xp57~1sgxm6h p57 Herschel loop 1
xp57~15ydwh2 p57 honey farm hassler
xp57~1q4et9e p57 R-pentomino hassler
xp58~1i4g0je p58 pi-heptomino hassler
xp58~10d3gk9 p58 pi-heptomino hassler
xp58~56t8l3 p58 pi-heptomino hassler
xp58~cxg8az p58 toadsucker
xp58~13g2qec pre-pulsar shuttle 58
xp59~1kt1obd 92P59
xp59~n79j6p 108P59
xp59~1hbyowv p59 glider loop
xp59~l999yb p59 glider shuttle
xp59~8jxjym p59 Herschel loop 2
xp59~hipcgc p59 pi-heptomino hassler
xp60~1rdsb36 metamorphosis II
xp60_vtvy037bkicz757 mold on pentadecathlon
xp60~zl1w0n p60 B-heptomino shuttle
xp60_vtvz757zac4zzzy0vtvzy0757 p60 glider shuttle
xp60~izhqc7 p60 hassler
xp60~1phnq1z p60 honey farm hassler
xp60~qavj35 p60 honey farm hassler
xp60~1y5h5go p60 honey farm hassler
xp60~bbnd3p p60 honey farm shuttle
xp60~1rx60dh p60 honey farm shuttle
xp60~d2xs9z p60 lumps of muck hassler
xp60~1kt6bts p60 lumps of muck hassler
xp60~1da8vl6 p60 lumps of muck hassler
xp60~1ilrx9t p60 pi-heptomino hassler
xp60~d82r1e p60 pi-heptomino hassler
xp60~1n2mrwr p60 R-pentomino hassler
xp60~17csfes p60 traffic light hassler
xp60~1jlitv4 p60 U-turner hassler
xp60~1gr3db3 pre-pulsar shuttle 60
xp60~1q40wjr Simkin's p60
xp60~8ctpv0 star gate
xp60_vtvy1esy1vtvz757y8757 toad flipper
xp60_uquy1sey1vtvzfbfy8757 toad sucker
xp60~zkpl7v twirling T-tetsons 2
xp61~1tcxfvr p61 glider loop
xp61~5bbks9 p61 Herschel loop 1
xp61~wswzik p61 Herschel loop 2
xp61~wu1aov p61 pi-heptomino hassler
xp62~6ihnh6 66P62
xp62~15o9qql p62 blinker hassler
xp62~ulqo6 p62 honey farm hassler
xp62~113m2k5 p62 lumps of muck hassler
xp63~1wthyo8 64P63
xp63~1n4oldl p63 glider loop
xp63~tmf50l p63 lumps of muck hassler
xp63~1kqqbg1 p63 pi-heptomino hassler
xp63~1dxmejy p63 pi-heptomino hassler
xp63~hpzpca snacker on 38P7.2
xp64~56ojl9 59P64
xp64~1ntdlft Merzenich's p64
xp64~14qm8o2 p64 honey farm hassler
xp64~5bh263 p64 honey farm hassler
xp64~1aomjsa p64 lumps of muck hassler
xp64~x2jlfm p64 lumps of muck hassler
xp64~1mcgnek p64 lumps of muck hassler
xp64~14sgeta p64 pi-heptomino hassler
xp64~dsm10v p64 pi-heptomino hassler
xp64~1unn9fv p64 pi-heptomino hassler
xp64~1nvrk8b p64 pi-heptomino hassler
xp64~ig64py p64 pi-heptomino hassler
xp64~1ln2psx p64 pi-heptomino hassler
xp64~1xygyhw p64 R-pentomino hassler
xp64~8ye8wq pre-pulsar shuttle 64
xp65~rp5vph fumarole on 34P13
xp65~1mx1dxg p65 glider loop
xp65~1oe8avs p65 honey farm hassler
xp65~8nzcxr p65 honey farm hassler
xp65~59tjie p65 pi-heptomino hassler
xp65~60hm1a pre-pulsar shuttle 65
xp66~1cerny0 caterer on 36P22
xp66~1cu86s0 p66 glider shuttle
xp66~1wzv9l6 p66 honey farm hassler
xp66~tdg20n p66 lumps of muck hassler
xp66~1wawue4 p66 R-pentomino hassler
xp66~1pbr2a3 p66 R-pentomino hassler
xp66~13qfok9 p66 R-pentomino hassler
xp66~5zgwje p66 R-pentomino shuttle
xp67~17awkw8 p67 B-heptomino hassler
xp67~vwil7i p67 Herschel loop
xp67~5i36n8 p67 Snark loop
xp68~af09mb 72P68
xp68_y6o8brz0oggzx23y56c53zgs26zyf354c p68 century hassler
xp68~si30du p68 glider loop
xp68~1dk6ghp p68 lumps of muck hassler
xp68~1ehijo9 p68 pi-heptomino hassler
xp69~1jh57n 103P69
xp69~55l497 p69 glider loop
xp69~18r37ss p69 honey farm hassler
xp69~6qlzu7 p69 pi-heptomino hassler
xp70~tufpzc 78P70
xp70~odfcu7 fumarole on 34P14 shuttle
xp70~llkkkt p70 glider shuttle
xp70~vnk1rm p70 honey farm shuttle
xp70~1d2k1vp p70 lumps of muck hassler
xp70~1vtcszi p70 pi-heptomino hassler
xp70~1s607m1 p70 pi-heptomino hassler
xp70~d6488d p70 pi-heptomino hassler
xp70~15mvs0b p70 R-pentomino shuttle
xp71~pzm08i p71 glider loop
xp71~u4y8a5 p71 glider shuttle
xp71~g5qqdj p71 honey farm hassler
xp72~gcqijp 60P72
xp72~1nws49m p72 honey farm hassler
xp72~5i74p7 p72 honey farm hassler
xp72~sdoo0t p72 lumps of muck hassler
xp72~1sl2pw1 p72 lumps of muck hassler
xp72~dna5pn p72 lumps of muck hassler
xp72~1pvdhxm p72 lumps of muck hassler
xp72~o1743i p72 lumps of muck hassler
xp72~mpmj2l p72 lumps of muck hassler
xp72~87bduz p72 lumps of muck hassler
xp72~16bk0m6 p72 quasi-shuttle
xp72~i7mxb9 two blockers hassling R-pentomino
xp73~1v47inn p73 honey farm hassler
xp73~il7zn8 p73 lumps of muck hassler
xp74~1wsiz15 p74 honey farm hassler
xp74~wuyhj6 p74 pi-heptomino hassler
xp74~bns1vb Raucci's p74
xp75~12za7c4 6 bits
xp75~1rqy8gy 76P75
xp75~8skhe p75 honey farm hassler
xp75~pdq50e p75 lumps of muck hassler
xp75~3xq7de p75 pi-heptomino hassler
xp75~16pomwo p75 pi-heptomino hassler
xp75~1slbr2f p75 pi-heptomino hassler
xp75~f1wabm p75 pi-heptomino hassler
xp75~17dgb8 p75 R-pentomino hassler
xp75~pfuzdj p75 R-pentomino hassler
xp75~106vcdw p75 R-pentomino hassler
xp76~4w6tzg p76 lumps of muck hassler
xp76~6jei19 p76 pi-heptomino hassler
xp76~8oy0u1 p76 pi-heptomino hassler
xp76~zfhbut p76 pi-heptomino hassler
xp76~onaefu p76 R-pentomino shuttle
xp77~1gru7j 77P77
xp77~10f8z9m p77 honey farm hassler
xp77~2wb8kr p77 honey farm hassler
xp78~1am508g p6 thumb on Beluchenko's p13
xp78~11y3ztx p78 pi-heptomino hassler
xp79~119eua8 p79 glider shuttle
xp79~1luwz8k p79 pi-heptomino hassler
xp80~1vxqjal fumarole on Rich's p16
xp80_35426ox22i8o0ooz65123y1vow86 fumarole on Rob's p16
xp80~1ji1rb5 p80 honey farm hassler
xp80~1000zc2 p80 honey farm hassler
xp80~fsso5 p80 lumps of muck hassler
xp80~5rx6vr p80 lumps of muck hassler
xp80~1nkfaoh p80 R-pentomino hassler
xp80~1itrvm6 p80 twin bees shuttle
xp83~1u73202 62P83
xp83~1c1w9un p83 honey farm hassler
xp84~13rbava 52P84
xp84~17oc42d 114P84
xp84~dx55ni p84 honey farm hassler
xp84~1viqwpq p84 lumps of muck hassler
xp84~jo5f1z p84 pi-heptomino hassler
xp84~1vi7kr8 p84 pi-heptomino hassler
xp84~4ec60g p84 R-pentomino hassler
xp84~w8gf5n p84 R-pentomino shuttle
xp84~7n8js p84 R-pentomino shuttle
xp85~1fbataz 74P85
xp85~1pff0tz p85 R-pentomino hassler
xp86~1tplsxd 76P86
xp86~df2nz0 p86 pi-heptomino hassler
xp86~k0uv5o p86 R-pentomino hassler
xp86~n08d51 p86 R-pentomino hassler
xp86~1throfv p86 traffic light hassler
xp87~13xvdha 84P87
xp88~11z1f3v 49P88
xp88~1dask1k figure eight on 36P22
xp88_3bg2kgzy011y1o4oz3213xgonl9611zy5qm figure eight on rattlesnake
xp88~5uj21b p88 lumps of muck hassler
xp88~qkyylc p88 pi-heptomino hassler
xp88~1yljavj p88 R-pentomino hassler
xp88~183gzjt p88 R-pentomino shuttle
xp88~1gwftyg pre-pulsar shuttle 88
xp88~xsdfgc queen bee turner
xp90~n4u0ot diuresis
xp90~1n8s2j2 fumarole on p18 bi-block hassler
xp90~19tj9sx original diuresis
xp90~1rcsjhn p90 honey farm hassler
xp90~wyd02d p90 honey farm hassler
xp90~9f4nn8 p90 pi-heptomino hassler
xp90~1d27np1 pre-pulsar shuttle 90
xp90~1lnpl13 thumb 1 on queen bee shuttle
xp91~1ftw86t 44P7 on Beluchenko's p13
xp91~1qiahyr p91 honey farm hassler
xp92~6p710t 50P92.1
xp92~1xq0w9w p92 lumps of muck hassler
xp92~xusxqa p92 pi-heptomino hassler
xp92~1bbntcg twin bees shuttle on 21P4.1
xp92~1u9fvn2 twin bees shuttle on 22P4.3
xp92~mshs0a twin bees shuttles hassling blinker
xp93~hi1uu caterer on 48P31
xp93~1te5121 p93 R-pentomino hassler
xp94~1tiwghv 54P94
xp94~2k53w7 p94 honey farm hassler
xp94~1lw3vrt p94 pi-heptomino hassler
xp94~48lxq0 p94 R-pentomino hassler
xp95~12i8bo6 p95 pi-heptomino hassler
xp96~pnj07e caterer on 68P32
xp96~fn0g4c p96 honey farm hassler
xp96~1e1ho0q p96 honey farm hassler
xp96~1nrykf p96 honey farm hassler
xp96~8royey p96 lumps of muck hassler
xp96~161jl1e p96 lumps of muck hassler
xp96~9i1308 p96 pi-heptomino hassler
xp96~1shrvu8 p96 pi-heptomino hassler
xp96~7kctym p96 R-pentomino hassler
xp98~2ffjk8 Gallus
xp99~143ztfb 48P9 on rattlesnake
xp100~puh8d1 centinal
xp100~fewl7e p100 honey farm hassler
xp100~anih73 p100 honey farm hassler
xp100~1sbuufy p100 lumps of muck hassler
xp100~1a2vxcw p100 pi-heptomino hassler
xp100~2oadx3 p100 wing hassler
xp100~t9sd2r traffic circle
xp101~1n43pfl 116P101
xp102~5fgo3g p102 honey farm hassler
xp102~1l2i6n0 Raucci's p102
xp104~up59ht figure eight on 34P13
xp104~as61wt figure eight on Beluchenko's p13
xp104~bv3eum p104 lumps of muck hassler
xp104~obtrfz p104 lumps of muck shuttle
xp104~10uil0f p104 R-pentomino hassler
xp105~ae5o5k p105 lumps of muck hassler
xp105~117pkfl p105 lumps of muck hassler
xp105~rdw9eo p105 R-pentomino hassler
xp105~bt1wnj pentadecathlon on 37P7.1
xp105~lh2pkk pentadecathlon on 38P7.2
xp106~h67nnv 115P106
xp106~9t71f5 169P106
xp108~1vr1pp5 22P4.3 on 56P27
xp108~ctxg4i p108 honey farm hassler
xp108~rz129d p108 pi-heptomino hassler
xp108~giy2b2 T-nosed p4 on 56P27
xp109~1jcmsp4 p109 R-pentomino hassler
xp110~l9748o octagon 2 on 36P22
xp110~1andtc7 p110 century shuttle
xp110~168ufxv p110 honey farm hassler
xp110~1yhfcj p110 lumps of muck hassler
xp110~7vvb5p p110 traffic jam
xp110~1yvka6w pseudo-barberpole on 36P22
xp111~xfhwx2 p111 R-pentomino hassler
xp112~hqbptr 116P112
xp112~1lwrxim p112 pi-heptomino hassler
xp112~twro6g p112 pi-heptomino hassler
xp112~1rcgfcd p112 R-pentomino hassler
xp112_om999e0e999mozx8kc0ck8zzw8if505fi8 tumbler on Rich's p16
xp113~17ww23f 86P113
xp113~x4xqkm nihonium
xp114~1713q9v ocellus
xp114~1bs1f3r p114 pi-heptomino hassler
xp115~1fkjyeq p115 lumps of muck hassler
xp117~56get8 p117 honey farm hassler
xp117~xw2bmi p117 pi-heptomino hassler
xp119~1repie7 72P119
xp120_4r4y13bg2kgz4r4y511 figure eight on pentadecathlon
xp120~1r8i85f p120 honey farm hassler
xp120~1vgy90w p120 honey farm hassler
xp120~1guedhl p120 pi-heptomino hassler
xp120~teu04v p120 pi-heptomino hassler
xp120~5hr8aq p120 R-pentomino hassler
xp122~1kt19sh p122 R-pentomino hassler
xp124~muwbpq mold on 48P31
xp124~nyuk7y p124 lumps of muck hassler
xp124~1wq3xhn T-nosed p4 on 48P31
xp125~1gvsule p125 pi-heptomino hassler
xp125~8qyziv p125 pi-heptomino hassler
xp126~4gggrc p126 pi-heptomino hassler
xp126~1wwp3sx p126 pi-heptomino hassler
xp126~khkh5e p126 R-pentomino hassler
xp127~xhls3y 74P127
xp127~xb3lqc p127 R-pentomino hassler
xp128~1jrispy 62P128
xp128~1xqsdbl 92P128
xp128~1a5yxze p128 Herschel loop
xp128~1nbocmm p128 honey farm hassler
xp128~jpkhbn p128 pi-heptomino hassler
xp128~mqbgzr p128 wing shuttle
xp129~ut7op7 p129 R-pentomino hassler
xp130~1da7usn p130 honey farm hassler
xp130~154dva3 p130 shuttle
xp132~10xfmsm 255P132
xp132~rpb1mi 394P132
xp132~4ucdkj mold on Jason's p33
xp132~174xxft p132 Hans Leo hassler
xp132~18549zl p132 pi-heptomino hassler
xp135~1bv890p 106P135
xp135~1837p42 p135 R-pentomino hassler
xp135~zldejm pentadecathlon on 56P27
xp136~1yv8k73 p136 honey farm shuttle
xp138_w8gw259r84z79431y1go4iszx42rik8w12 Gabriel's p138
xp138~x1rhos p138 lumps of muck hassler
xp140~zyddcz p140 lumps of muck hassler
xp140~1w2jqu9 p140 R-pentomino hassler
xp140~5caj90 p140 R-pentomino shuttle
xp140~5n3n1w p140 U-turner loop
xp143~102uqep p143 Bandersnatch loop
xp143~yuje5k p143 honey farm hassler
xp144~g9nka7 Achim's p144
xp144~1w5cy4p p144 Hans Leo hassler
xp144~kipxtv p144 U-turner hassler
xp146~4ltmrj p146 pi-heptomino hassler
xp146~15grjdo p146 pi-heptomino hassler
xp146~1ozoe3m p146 R-pentomino hassler
xp147~1rds8q7 p147 honey farm hassler
xp147~19h8vgc p147 pi-heptomino hassler
xp148~1wg5o2s p148 pi-heptomino hassler
xp152~147a96q p152 pi-heptomino hassler
xp156~1kzx9ah Jason's p156
xp156~ehjj2r p156 Hans Leo hassler
xp156~17cbvds p156 honey farm hassler
xp156~pypt1i p156 pi-heptomino hassler
xp156~ieq15e p156 pi-heptomino hassler
xp156~rdvfxh p156 unix loop
xp160~a9cdhi p160 pi-heptomino hassler
xp160~1jlqccx p160 pi-heptomino shuttle
xp162~p29ayx p162 lumps of muck hassler
xp165~piqcr p165 glider shuttle
xp166~pxt6d4 p166 R-pentomino hassler
xp168~hdvank alternate pi orbital
xp168~1we7yd5 p168 honey farm hassler
xp168~1g7o3kz p168 R-pentomino hassler
xp168~t18y53 pi orbital
xp174~ce00l1 p174 century shuttle
xp175~fs1ck4 p175 R-pentomino hassler
xp176~1d75prn p176 R-pentomino loop
xp177~1elqgvh Karel's p177
xp182~1rmw992 p182 honey farm hassler
xp183~1we6oe9 p183 lumps of muck hassler
xp184~ro547y p184 lumps of muck hassler
xp190~tebw2m p190 thunderbird shuttle
xp192~13v5bam 59P192
xp199~1dk0s1g 84P199
xp200~pokrei figure eight on centinal
xp200~1eil3xp p200 traffic jam
xp217~z8jboc Raucci's p217
xp220~1htbhfs p220 honey farm shuttle
xp220~11g768a p220 pi-heptomino hassler
xp222~1jx9087 67P222
xp226~74ws84 p226 glider shuttle
xp230~s276fw p230 glider shuttle
xp246~19pjyhe p246 glider shuttle
xp253~12h8ud5 p253 R-pentomino hassler
xp256~qik3v9 86P256
xp264~1b3dzmf p264 pi-heptomino hassler
xp280~1s8r9zj 86P280
xp296~qsfdph 66P296
xp312~1971fwe 60P312
xp384~lla3qi 51P384
xp444~bf6ino p444 R-pentomino shuttle
xq2~1poaxqh 64P2H1V0
xq2~okgzv5 70P2H1V0.1
xq2~15iz4fv barge 2
xq2~fh9znz barge 2 (extended)
xq2~1dg2nin branching spaceship
xq3_16614e8o4aa82cc2 25P3H1V0.1
xq3_km92z1d9czxor33zy11 25P3H1V0.2
xq3_2554ca0sszy6750ec2c52 29P3H1V0
xq3_0gu16zcdc1zx3rj8zy1786 30P3H1V0
xq3_2cc0770og0sszy311y0750ec2c52 35P3H1V0
xq3_co410jcsg448gz07c4klmljkcdzw71066 54P3H1V0
xq3~1cqmd0y 60P3H1V0.3
xq3~6d5yyj 84P3H1V0.1
xq3~1lnuyen 126P3H1V0
xq3~14t51gq 151P3H1V0
xq3~1obh5zz 233P3H1V0
xq3~1qffgx8 barge (extended)
xq3~pk4u4g barge (spaceship)
xq3~1ph7zke brain
xq3~1gjk3ia c/3 greyship
xq3_mhqkzarahh0heezdhb5 dart
xq3_061ugzw1cdcz33roz01 edge-repair spaceship 1
xq3~ul93f9 fly
xq3~154t7mi fly extension
xq3~10xs1oc fly on 60P3H1V0.3
xq3_3u0228mc53bgzof0882d6koq1 turtle
xq3~b4q2rk turtle with tagalong
xq3_0keh2ze1k8z7th322az01hs5logzx1221 wasp
xq4_0gggbqiezkig4igzxd547 30P4H2V0
xq4_791h1az0goc2q1r7zw11022 32P4H2V0
xq4_06e4mc6332gkozog13263zw456 33P4H1V1
xq4_wo402ii4c0138gszcgfy1223zw247 35P4H1V1
xq4_720c22z0gotvhz0eso0hozx120640c 37P4H1V0
xq4~luhsqo 45 hivenudgers
xq4_2ffo0cscpc0cpcsc0off2zx464y5464 46P4H1V0
xq4~cxrvwr 77P4H1V0.1
xq4~16cwnrj 103P4H1V0
xq4~1mpd1qv 119P4H1V0
xq4~117pyas 119P4H1V0 tagalong
xq4~1xari43 163P4H1V0
xq4_go217z1rmkg4szon7z21 B29
xq4~1idx971 B29 with gliders
xq4_7911azy0ehhvhzsigga big A
xq4~zanz33 big glider
xq4~6c3q1x c/4 wave
xq4_3518ow8c4624zwgc2e0kt288zw33 Canada goose
xq4~uae6ja Canada Grey
xq4_go217z1b6koox84szy323 crab
xq4~1hjq4ta crane
xq4_0cecxg434z0c67p99vze1gaf3z0e542z554 edge-repair spaceship 2
xq4~9iwxf8 Enterprise
xq4_153 glider
xq4~1ftpzzh glider emulator
xq4~15miend greyship
xq4~ztfg89 hammerhead
xq4_27deee6 heavyweight spaceship
xq4_8444sx5889ezhwh4rrez24447xk22ie hivenudger
xq4_27deee6z4eb7776 HWSS on HWSS 1
xq4_6frc lightweight spaceship
xq4~1bw2o5 long Canada goose
xq4_27de6z4eb7776 LWSS on HWSS 1
xq4_6frcxcrf6 LWSS on LWSS
xq4_27de6z4eb776 LWSS on MWSS 1
xq4_0791h1az8smec LWSS on MWSS 2
xq4_27du6ze98885 LWSS on MWSS 3
xq4~6ee1a4 LWSS tagalong
xq4_27dee6 middleweight spaceship
xq4_gfvuwogwggz131y2crf7 MWSS and HWSS dragging block
xq4_o211vx6ruczg84073zfg0g MWSS behind Coe ship
xq4_27dee6zw4eb7776 MWSS on HWSS
xq4_27dee6z4eb776 MWSS on MWSS 1
xq4_06eed72zaghgis MWSS on MWSS 4
xq4~lq7snw non-monotonic spaceship 1
xq4_y1e3a1zg8w80e705d4q2cz111d8b Orion
xq4_xe3a1zx8e705d4q2cz361 Orion 2
xq4_a1hhpnzy03mvo2ms8zy211 pushalong 1
xq4_027deee6z4eqscc6 sidecar
xq4~gi9fwl sparky
xq4_bh1cgzw1020msze28aehnfzxopp1zw62 swan
xq4~5hft93 swan weld goose
xq4_suuw5b61ruuz1363y11363 two HWSS dragging boat
xq4_3518ow8c4624zwgc2e0kt2880ej4zw33 Wainwright's tagalong
xq4~1rg778u welded geese
xq4~1no13zo wing
xq4_g40s44552gkoz8c4hzw223 wings
xq4_0oorxroozdjio404oijd x66
xq5_88xgxtih8z11dmhmdw111 30P5H2V0
xq5_8s2m0fizw1101sszx26q402q 34P5H2V0
xq5_0sg3pnxnp3gsz4s01tve0evt10s4 44P5H2V0
xq5~cms2ie 58P5H1V1
xq5_qv3oowg9v0v9gwoo3vqzw1wuhp43034phuw1 60P5H2V0
xq5~1cmd2mn 67P5H1V1
xq5~1qrwo3p 70P5H2V0
xq5~fehbbs 86P5H1V1
xq5~q6kowf 295P5H1V1
xq5~1q4zi3o c/5 greyship
xq5~gwnib2 snail
xq5~cx2j0i spider
xq6~1pv8q3i 56P6H1V0
xq6~v7p89g 72P6H2V0
xq6~1w1yre6 77P6H1V1
xq6~1jfhhc8 86P6H3V0
xq6~1v01vgx 114P6H1V0
xq6~ao16qk 114P6H1V0 pushalong
xq6~1mkl97r 274P6H1V0
xq6~g352xv 409P6H1V0
xq6~d1gpod 600P6H1V0
xq6~4gg6yt dragon
xq6~px0m4r seal
xq6~14c67z8 seal tagalong
xq6~31610w Sir Robin
xq6~3ru6pf sprayer
xq7~12hpdqv 90P7H1V0
xq7~18g25gl 186P7H2V0
xq7~wa0frq 232P7H3V0
xq7~11g7hko 244P7H3V0
xq7~u8bj0a 339P7H1V0
xq7~as7jd1 anura
xq7_3nw17862z6952 loafer
xq7~jkda66 lobster
xq7~go46jv scholar
xq7~xv958r soba
xq7~1kd1edn spaghetti monster
xq7_7dfxg88gxfd7zw123u2222u321 weekender
xq7~1iimiku weekender tagalong
xq8_06rusxosmcz44cehqr4633 31P8H4V0
xq8~gyc2c8 58P8H4V0
xq8~9ladoi 74P8H2V0
xq8~vwgguk p8 swan tagalong
xq8~1mmuz5t still life tagalong
xq8~phtp4d walrus
xq9~q794i3 55P9H3V0
xq9~1b0dzfv 86P9H3V0
xq9~1usmi0b 117P9H3V0
xq10~dxorrp 160P10H2V0
xq10_o5995ozes88sezw33 copperhead
xq10~abg9rk cottonmouth
xq10_ss1w1ssz0gommogz0r1gg1rzw5445 fireship
xq12_0791hh1igzei222kf3zwsim1 35P12H6V0
xq12_fh1i0i1hfzw8sms8zxfjf Schick engine
xq15~13uxixz original p15 pre-pulsar spaceship
xq15~j5wqpo p15 pre-pulsar spaceship
xq16_gcbgzvgg826frc Coe ship
xq20_gocowo211vwgocoz7ffy08ggfw7ff 51P20H10V0
xq20~1r6h1y ecologist
xq20_gocow211vwgocoz7ffxgwvw7ff gocow
xq20_27de6zw8smx2ceaz0ggz13673 sidewinder
xq21~1txejs2 doo-dah
xq28~wiy0js 307P28H12V0
xq30~1ro5o8f asymmetric pre-pulsar spaceship
xq30~1p0r6u3 glider symmetric PPS
xq30~j6grsd pre-pulsar spaceship
xq36~ix75g pufferfish spaceship
xq96~1hx7i8y 2-engine Cordership
xq96~1by731r 3-engine Cordership
xq96~1wps77o 4-engine Cordership
xq96~1ek3u23 4-engine Cordership v2
xq96~1d421eg 5-engine Cordership
xq96~dhtr39 6-engine Cordership
xq96~18aueys 6-engine Cordership v2
xq96~1bvr2mg 6-in-a-row Cordership
xq96~c0fqi7 7-engine Cordership
xq96~4ov5xl 7-in-a-row Cordership
xq96~1qn1hib 8-engine Cordership
xq96~mvro4m 10-engine Cordership
xq96~dmh7he 13-engine Cordership
xq96~mf4o5x 20-engine Cordership
xq192~1jb77e 4-in-a-row Cordership
xs4_33 block
xs4_252 tub
xs5_253 boat
xs6_39c aircraft carrier
xs6_25a4 barge
xs6_696 beehive
xs6_356 ship
xs6_bd snake
xs7_178c eater 1
xs7_2596 loaf
xs7_25ac long boat
xs7_3lo long snake
xs8_rr bi-block
xs8_312ko canoe
xs8_32qk hook with tail
xs8_25ak8 long barge
xs8_35ac long ship
xs8_69ic mango
xs8_6996 pond
xs8_3pm shillelagh
xs8_178k8 tub with tail
xs8_31248c very long snake
xs9_253033 block on boat
xs9_178kc cis-boat with tail
xs9_4aar hat
xs9_31ego integral sign
xs9_g0g853z11 long canoe
xs9_178426 long hook with tail
xs9_312453 long shillelagh
xs9_31248go long^3 snake
xs9_178ko trans-boat with tail
xs9_25a84c tub with long tail
xs9_25ako very long boat
xs10_178kk8 beehive with tail
xs10_32qr block on table
xs10_3215ac boat with long tail
xs10_g8o652z01 boat-tie
xs10_0drz32 broken snake
xs10_0cp3z32 carrier siamese carrier
xs10_178ka4 cis-barge with tail
xs10_2530352 cis-bi-boat
xs10_2eg853 cis-hook with tail
xs10_358gkc cis-shillelagh
xs10_1784ko claw with tail
xs10_ggka23z1 fuse with two tails
xs10_31eg8o hooked integral
xs10_4al96 loaf siamese barge
xs10_3542ac long integral
xs10_wg853z65 long^4 snake
xs10_69ar loop
xs10_g0s252z11 prodigal
xs10_drz32 snake siamese snake
xs10_ggka52z1 trans-barge with tail
xs10_1784213 trans-very long hook with tail
xs10_25a8426 tub with very long tail
xs10_g8ka52z01 very long barge
xs10_xg853z321 very long canoe
xs10_0j96z32 very long shillelagh
xs10_35ako very long ship
xs11_321eg8o amphisbaena
xs11_25akg8o barge with long tail
xs11_g8o652z11 boat tie ship
xs11_256o8go boat tie snake
xs11_178b52 boat with hooked tail
xs11_35a8426 boat with very long tail
xs11_178c4go carrier siamese eater head
xs11_354c826 carrier siamese eater tail
xs11_0cp3z65 carrier siamese long snake
xs11_08o652z32 carrier tie boat
xs11_31461ac carrier with feather
xs11_2530f9 cis-boat on table
xs11_g0s256z11 cis-boat with nine
xs11_178kic cis-loaf with tail
xs11_178ka6 cis-long boat with tail
xs11_358gka4 cis-tub with long^3 tail
xs11_25iczx113 claw with tub with tail
xs11_178c48c eater head siamese snake
xs11_32132ac eater tail siamese snake
xs11_31e853 eater with cape
xs11_178jd eleven loop
xs11_g0s453z11 elevener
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
xs11_2560ui trans-boat on table
xs11_g0s253z11 trans-boat with nine
xs11_ggm952z1 trans-loaf with tail
xs11_ggka53z1 trans-long boat with tail
xs11_25icz65 trans-tub with long^3 tail
xs11_0g0s252z121 tub trans-line tub
xs11_3542156 very long integral
xs12_0gjl8z56 asymmetric amphisbaena
xs12_25akg84c barge with very long tail
xs12_o4q552z01 beehive at beehive
xs12_g4q552z11 beehive at claw
xs12_6960ui beehive on table
xs12_2egm96 beehive with hooked tail
xs12_0ggm96z32 beehive with nine
xs12_330f96 block on cap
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
xs12_3hu066 cis-block on long bookend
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
xs12_178c453 eater head siamese eater tail
xs12_0cq23z65 eater head siamese long snake
xs12_31eozx123 eater tail siamese eater tail
xs12_03loz643 eater tail siamese long snake
xs12_178c2ko eater with head feather
xs12_354cga6 eater with tail feather
xs12_321f84c Egyptian walk
xs12_0g8ge13z23 fuse with tail and integral
xs12_32akg84c fuse with tail and very long tail
xs12_g8jdz56 fuse with two long tails
xs12_0ggs252z32 gull with tub
xs12_358m96 honeybarge
xs12_4alla4 honeycomb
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
xs12_g8o653z11 ship-tie
xs12_ck3123z11 snake bridge snake
xs12_g853zdb snake siamese very long snake
xs12_2egm93 snorkel loop
xs12_raar table on table
xs12_358mic teardrop with cape
xs12_354qic teardrop with claw
xs12_0ggka52z32 trans-barge with nine
xs12_330fho trans-block on long bookend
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
xs13_g88m96z121 beehive at loaf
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
xs13_2ege1e8 sesquihat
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
xs14_g88b96z123 big S
xs14_j1u066z11 block on dock
xs14_64lb8ozw11 bookend bridge bookend
xs14_64lb8ozx11 bookend bridge bun
xs14_39e0e93 bookends
xs14_65la8ozx11 bun bridge bun
xs14_69f0f9 cap and table
xs14_j1u413z11 carrier siamese dock
xs14_3hu0696 cis-beehive on long bookend
xs14_39e0e96 cis-bookend and bun
xs14_6970796 cis-mirrored bun
xs14_6is079c cis-rotated bookend
xs14_6970sic cis-rotated bun
xs14_354cgs26 eater bridge eater
xs14_69bo8a6 fourteener
xs14_g88m952z121 half-bakery
xs14_31ego8a6 integral siamese eater
xs14_69la4ozx11 loaf back tie loaf
xs14_i5q453z11 long claw at long claw
xs14_wg8ka52z2521 long^4 barge
xs14_0g8ka53z321 long^4 ship
xs14_08o0e96z321 meta-bookend and bun
xs14_6970si6 ortho-bookend and bun
xs14_g88m552z121 ortho-bun on loaf
xs14_69bqic paperclip
xs14_o4s079cz01 para-bookend and bun
xs14_g4s0796z11 shift-bookend and bun
xs14_g4s079cz11 shift-mirrored bookend
xs14_o4s0796z01 shift-mirrored bun
xs14_0g8o653z321 ship tie long ship
xs14_1no3tg sidewalk
xs14_g8id96z121 teardrop with beehive
xs14_g2u0696z11 trans-beehive and long bookend
xs14_39e0eic trans-bookend and bun
xs14_g8o69a4z121 trans-bun bridge loaf
xs14_39e0eio trans-mirrored bookend
xs14_69e0eic trans-mirrored bun
xs14_08o0e93z321 trans-rotated bookend
xs14_g8o0e96z121 trans-rotated bun
xs14_g88q552z121 wing on beehive
xs15_4a9raic 15-bent-paperclip
xs15_3lkm96z01 bee hat
xs15_0gilicz346 big S with tub
xs15_08o6996z321 bookend on pond
xs15_g8o6996z121 bun on pond
xs15_o4s3pmz01 bun on shillelagh
xs15_j1u06a4z11 cis-boat on dock
xs15_259e0e93 cis-bookend and wing
xs15_259e0e96 cis-bun and wing
xs15_09v0ccz321 hook join table and block
xs15_wg8ka52z6521 long^5 boat
xs15_y3g853zwg8421z65 long^9 snake
xs15_354cgc453 moose antlers
xs15_69aczw6513 para-bookend and wing
xs15_25960uic para-loaf and cap
xs15_25960uh3 para-loaf and long bookend
xs15_4al5ak8zx11 super mango
xs15_3lk453z121 trans-boat on dock
xs15_259e0eio trans-bookend and wing
xs15_259e0eic trans-bun and wing
xs16_j1u0696z11 beehive on dock
xs16_g88m996z1221 bi-pond
xs16_0ggs2qrz32 block on cover siamese eater
xs16_0ggydgj3zop1yd11 blockade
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
xs16_69egmiczx1 scorpion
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
xs17_2ege1ege2 twin hat
xs18_0mmge96z1221 block on bun tie bun
xs18_j1u0uicz11 cap and dock
xs18_69is0si96 cis-mirrored dove
xs18_rhe0ehr dead spark coil
xs18_o8gehrz643 house bridge house
xs18_2egm9a4zx346 loaf tie eater-with-tail
xs18_25ak8gzy0125ak8 long^6 barge
xs18_xg8ka53zca521 long^6 ship
xs18_j1u0uh3z11 meta-dock and long bookend
xs18_m2s0si96z11 meta-dove and house
xs18_3lk453z3443 pond on dock
xs18_c4o0ehrz321 rotated house
xs19_32qb079czw23 BTS
xs19_4aar0rbzx121 eater 2
xs19_25ak8gzy0125ako long^7 boat
xs19_69b88gz69d11 longhorn
xs19_69icw8ozxdd11 mango with block on dock
xs20_35ak8gzy0125ako long^7 ship
xs20_3lkkl3z32w23 mirrored dock
xs20_cq231eoz012311 shuriken
xs20_ck8x33zy02596x33 sidesnagger
xs20_g8861688gz01168611 small lake
xs20_178kai3z311w32 spiral
xs21_y1g8ka52zg8ka521z11 long^8 boat
xs21_69ak8gzx122dik8 tri-loaf 2
xs22_09v0v9z3210123 bookends siamese tables
xs22_69b88cz69d113 cis-mirrored worm
xs22_y1g8ka53zg8ka521z11 long^8 ship
xs22_08o0u93zoif032 trans-rotated bookend siamese table
xs23_4aklb88gzw6a871 chucklebait
xs23_y2g8ka52z0g8ka521z321 long^9 boat
xs24_g8o653wggz11wokc321 fleet
xs24_y1696z2552wgw2552zy1343 honey farm
xs24_g88611688gz122cggc221 lake 2
xs24_y2g8ka53z0g8ka521z321 long^9 ship
xs24_o4q55q4oz0125521 super pond
xs26_y3g8ka53zwg8ka521z6521 long^10 ship
xs26_69p6o8gzcijc321 Mickey Mouse
xs27_j5ogilmzd586221 7×9 eater
xs27_651u0u156zw17871 hat siamese vase
xs28_g88m952g8gz1218kid221 bakery
xs28_8e13y331e8zz2egoy3oge2 four eaters
xs28_0g8ka9m88gz122dia521 O quad-loaf
xs28_0g8ka96z1iidia4z3421 Z quad-loaf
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
xs53~d3bmra tremi-Snark
xs56~1xdgddx cloverleaf interchange
xs58~5yl06r beehive push catalyst
xs66~qv8vtk syringe
xs68~15nv5ha CP semi-Snark
xs70~wf45pr quadri-Snark
xs203~30o9ev zebra stripes
yl144~uf6c17 block-laying switch engine
yl384~q43obg glider-producing switch engine
`;
