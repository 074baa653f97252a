# onesrc ahc063 171d69f18f
onesrc_data=__import__('zlib').decompress(sum(int.from_bytes(('\x00'*12).join(M[D::16]).encode('ascii'),'little')*91**D for M in["l-3e*%EZzxXM=:!,hz4{nSQ;|iCa:E$2fnj;dqJ7bI8Nb9r`~9TVIe%BD`/l;!4dDCVCMQVunW`r&.3C86<t:%he;/RY@PTH0|q^M{g*7KA&`2Cc;YC%gTLO9m-hP+S/Kz,w|d$-,.vx`lD>+DWW.|SkS}/+43`V8~E'pxT`C)kwspn'qh%FDGLP3q3.QL?j345D(6'jv?E}5yHip8bT.P^uC/MAKugVBtZqKj-CC9@c:X;<Ml%?B&unGad?{Rw(+DPr(fyjXLr)}VShq*]Bb+86.l34KmrTYR~<05-EY12)uRY<o+Hl9$Y*oKFbQK|Fy'EYCo'xd7oDyL|Wpq=(%znj8p^8{|r!DE-+0?s5.rC{gNe3si/?Hb9Xxd-Xl;L?i|s{OR:5;5L3&!?l%V/P=[v-+m9HnKY%F3D?X+olsRk$gCN9RVps6f'+7!^T(f>O-BeC*a%JNk_*xVrZF9Y(.l2JOUKep|Laane7,lH~-4V<y){X2D4,S.TP4NP{Et0NwE})/QQ5c4$r_g4>WU72eqKSvHn?9}8BFrdS~!>X;i1V=*e*T?[&<R.;tYnBvA)[]D,C;ua,U$wM_c5SJH(vy+b;H4D8_Hp>zg(RH;=>mLB;EPwL}a@Ch?`=zz6?3YN^7E0jtM^_`C%5PT{>^1AqB-Wg*iNfK82ly7^m8@$(wZ%s$.>+v!gpTvzCHeA)tiw<i)?9_v*}Q)GE6r69]iY=&f@*G;:hBli,7:}KY^97S[o&uVW]bz.jkRsiu3m.s*xrV]zMU0__y,d*bcEB]8l6'gvP_-[9D]^tViMjAQ870Tt/a='>hOCymV'Wyg^?A,vguS6!i8;bdCN6@cJ->+(5llW/FTfVli,)2,+s0O7:t1<!K,2)o`iB*UV}gaOU?{M]zyUY)^;zfc$iCns!W'87;i4c6a[Oqngb2Q3?ZgWN'793{b7X8K:%qslMY6VSr6-MLu9^p:*O:r&d76I@yh&@W]xq't}PcsiC[_*,9tIiT5Bd<%t&cgiY)XU,Lsx2/Mv@KO)<`BehAL=Z%M_O[%x:%WA|oC<w/IJ1eN:Trr'sp*+6`p0P~Gl8Votr)&skD9qp{p8}P5aW*|qp3h-B<dK%wM_zk*D5,WF+jdkGI])dm~@@S-'1Ltgck>@gkO7O+k+$JOUj=Mw<9)2G68*RmaKt.Rjo[pvR^m`h-mF5fh*{mmX}O7L,eJXGXDD=b.L|27T.;92?{p+.ZUy^(MsQO`{PN$d6Mj[bK~ASaoTO;.?k'^jSn[C,yfF?y*Svbp[(M>kRf(LtrAAh@u80f)=XpeLCJQ2?+Q=^([rj~jQsQkx)i8OUV?wg+)]>1xvpA/468jKPm&czMjFJy?d.(?.w`x[!DW:X`{rA0Cd%Ui_ri|zV(b`YA~zF5X;n'K3qS7loTw];3b~m{L6l_0uvS&iQ+Q?M1MNC>5,eN(TZI3Cf`0]lz.@i}&IirQwQZ/G/z^c'HFp5^Oes/@4AJme$N)|QP$1eoDNse;ebja4NFmFS)`]VHdCt/03[;UhXscNx56mn4PZ,ZCts-3_&Mw,[ybd]!2;+}gM6Q?NwY=(@436`$u'15<-J/Y$fpVBPOQ?AKl>C^].<C:V!g)QlN-;`N`D&5~M=u4v{gNX>BPpKI'5?azC49ky16)>jt2f/VQ|/i;{|n.qTu?9*0^1`W!4*-^6W<h2-Kh>yYeomN$?A0bbySWAq<oKaG(3jG9{:S5R%BDIlg<Qru]uD(MhWQNh@d2qXfT53+tM!H(P!,e!U6R]6Z'$|gX[{rX4m*l&&-P'r}!jW!8g;$0yXR06Uiy[XXoo8%d7']FL%/q;R<b77w%Z>|k2W*{!BqsLTXCsGQgsj3(X:m<=K?ri[MtGDA<Aw4''TLhK5_joBq@Rm%8VT2@J=yU&yOg_*V8o2xo~sGLp@k$w9?GzTq:_2cJ68j`AlgUkm`z,y;$7`K%zQcB_Mc4,?s.zF[iy{?@o/NUg9&<Q8M(T(<Ae$;^:~.}aS_<nGmWhI,yQ8ZC_EQ.$3o(4/k3YbTAFZ2$T7')JjVA|lmgL%Ye[Trp4lbpfdo@=Q+IyY>d4t2{5h7BW@!pE5Jm>wd@i,Vty.@`YaaPaWLZ1Zk}Y~o/^P:&Q@kTl^!GYB6k&._Wlj~`04?oBN*sX(Fi?p'bCt>[`';s,.sqtHdjcA.)cRV`1AD'71h5x|&t]l[PrvFm<g;d<L,f_zvWDd~.6L@Rj6l7n:qOenpOy?A2^w;tvm;2/Z5pfF_bBlOqH1p?-!6$1mJBpo>-%xND6.re<-1|GQ9$tIm.^Y$d~Qg!.0siX(!|jp+}Up`M,F+mre9cBcIQ~0yJe5xV=hudn<};KI%xMR&;x})5dJ[cY*kF[u23RAUcDL2FZv/BGE8.cgjPa9,DgS>q<TnKK>-;%L8E/KJ_0VULl9]R~5(M<P!Xwn%f-7&7=bg-E!>],/VZ*hWO_!%,nJG7x7fA]3q?ROO4];Fw}fj<c!9:2,OXbo/t1*(X>nBK`~3bc]G.%=2Yt(dWCep>r<So0?ZkShjQv=]vw!Ot|c{ma]T<R6yONNC@>A.3%66rYNjTSTpw[9E]e7wmTNn%$)E~;ZeG6<VQs*_iN)Ad{w$.eaw=dtF38DmVr;<xH@1w)n1AOl('yvuws9t]QpcnhL)29`t)mY!YRn{uRD@YhqEimQ@bM0-%1us8a?~.fhk*},b6g<h)IiFX:ej4Mr&B&:P~oSXHdVvj7?v1wX/5%m:-HF1:70an*r<x1~Or>O`_3@ZzU2ScFQb;^Pfl}+.p1P5%7=g_>t&6CEm;d^:|dd)p%}nHq~?|S!TX5{n=V-&b!R~?K+)CD_hlS3a4x12gsijR=X<XA/xQebP,[*l]]=2T1W@TksPwVqO+,iEA~Fgpku5cbBlbYxuYqOlKv@:iXC'cS_]Z:^$xa3dYz*LbH)03})bPmA7.$D6tYK)}JJ`ECTl87d'7GCJr[DE'>vX%/qfbs4u$v+7dGm6?d8vHDNNrij,wj=6dpHP7e$E4(7%b:,f!`L4`:hYr'T$.dR;HN!o{-9'<snlh48(2ibC*~M%VS[|dlL(*tftdpQeD)i*E-^d>0*f:nNnF;~tB1NH=xf,)vZQtcAmC*)@rwviDmrwEel7tk/v0:pMb%mLCB_UvGcKe0F-iL616aUSMhzK)i2(Plx%b^P{yZi)jkW|=)'g&|cTmC-Z-16ok.!HcxnFBWyXr/4wK.jW1Y*yCqx4Sc)Gu(@fp08RwT;qpp@Y=RC',_yUl)+E]w_MpG:`8!LufWj=r[2!|SoQ^ZUDDij)a2^scd<WMB3I0(YrA6.1NV8V-PQT`Tyx=[+My+)+28u/cI<L8N%=o~e0:^2v`[*pjC3-EP7%!s[q)biCM2l)&dF~b,qOd%3OJolPLJ`o`+!&MANX:Re73mX4gxkNSfO])JP0q:2qR`xdX}m=Tbn):[`0Ii[oxq/.uT`Yz/^0TL/Ge!.&5fPtKI*?mNF.+7`am<'Sfxxg@ZSKuHLJ/'[mR3%(1XZ+N*R&ugn+NMTV!dnv=ETgu~,M'F$h@?04g/qb(}VdZ}wJzs_I]/r%G1E:+1DiT*Q:EO$R!2i'~i_rsx-jh!UpU@U,4HG-c}zu2xhE,UUyhHU/NVDN@CVh|Z<kP|8=W2+z|JenMl+@IbFpnSd?XM:Kt|Lv%qD}z)SYD%iU.eM__V-*@Zgr:Ip3?]!FZ}jsZ&YGf$s6T}kMGNPaO+3pFjm-_9Fl>RYv$+;Fpjg7^'vZUY2w8.V'a8PqdV9(1$qjK7)%CUN/+{TKZC<a0bVmTSJqs0_~DoX|JhRA[y(9qHPMAP)jp{^>H/4$F050$^L}f[*t+.<mU@KB%>ONroWl+/vz9)wHO%GY7$dbf_6*fz%mU&0Awto];=yFC<s^YWkq08%u!`gW;%us49@(=zJ;-7[$dDqZjne0W^r7D1`z!'N]X)iZY4iwhz6U!gBr>P|fk!BD!6Ag(!NK&W*]Xo6{-bn*'AqZMI:'Sbg87%?,XaKaCXs]l$6:<+s_*=,M9F8:2~`0qt3_jRp9/MJl;RUB|6sG8(.H51IRzZn|@7B)`SdP|CI8G`U%g9WCm+Z}~T'<7;'9Y}F+dC)`,l4YGME}`mg7KZMZ,z.m~3@G+DLV^VI=~ie4rJ>h>;+!)3R<DE.tEGX(di9dlIj^p2vE9t1^A.a9O-MI:Qu+Sj1=9=.]1Q(b+4o!v(6b_=ZU]`::fENzWoFnQA%YqUAUmk](}x.,9L/ZtaGOvNm[W'K}NK{XtAQwd(fBIRq=,.E>=z@;[h!{dze%bZyi-mh(4,mdDtDPOO4Ngm2ZKS$)7!99nZ5D+;CS]UqYhi9KOzKMOobNAr$UD~*a5(B*i(m-XH=jQ0e_/@@]$D5JMx/L9zV/8[vEn59:,PPUcOiu'&93eAXUq'o-~yLVS2d[AfIKm%jOkNm2YtugN3ZP_<l0(~X{g49Nm?d$$7tj-dY_%R;MT7@OGj$x~HKa}~}Su'RLu<zq&AE+JV25~2vpuLN628^K^-I==!(sUWzV$uEw;~*:SUA^c5)6Xpcj19'1!96(|sAf4q[-oeq59upZDtcLFb4WBX-q>9KpaPUd'ioRRe&=Zrb8K14S||*M1x6/OgD>hG|GuiW(@@~1ye.Dy9p'>F0Om~L_~bmMT;47SP6`e`zy*erPumyOFCFyxB>X<jL6RsKD+fqq-])|6{H0W_KfR&gZ{jekymTDCR+O(s4wab8*O&U~&Z-%`Q_~Fz.Jbeg5IZtx$V?*Vq:4z,c'>hWs3{_eB:pA]/A,E{?CR{')'*C7Qm;Tu%|+|XT`UrCNmSUkoKI!Hb.~ahx+qDfHtRBsDQSgWb:KVv^tVs4IUAJMrk7=K+5RM}(G5N/TN89.`4l'R5?!g{2]6.gg3A1nLEMW[OP5OLY[]N8UW)MxS]jS6CSfPJ-6IJ&YIOh5oq/QH[$;h10V6~U&<@dusQ]R%>t0siMXeWMk5fiqxJTd+|LteN2}o{Ub{G{V)mq;tfK:ack9;9Tj_&GXm{x,+/l4(Hky9+0BeQ:?xF@%CghCGn-!C!3<n!HEn/y?Y+Yp.pu+Y|D=J!93pHLF;0t`0vh|`2Hf~I)CL`il}4d(RT(^X8vp46$-edan!BF~1^v_nal-~=`X6$'r765V'Hd`y5]ic5.~J3qT}~@5Wu4ADgSY!k0lM-{rVX!)X!qT[c{cZE51dZrue,'Y;;uZ7[49'1@}Ykh$>EF-gAW]jb4Xb[FEuha~m]VNK)!$>>*)C_?Tr=D`;r(L%d}rw|e0F2(2m'8T0u,5<-S7a{-(eQ09N8MKUJN;T*%*ay:he97%u2s^}o[6c7bDoT.G?rRJ@i,Fu8D>4M-jPg6h0G~Vh;6@U[qT,L;`q<oTpKCQ8e~j}Mx0QHt3Flh,VrZ8G@6*~kP^In_Cx%R;ge!MnD5sH|_f`(~_<L3)e^b:jNco3?:wr;ju6:~5qP?FU(XCRc:~W`^<|]a~<o;iV1@mCVPIJ>>`qoZ=6NZL2/e(+y_,v./=|xwL_uW,^V>IW6M(2Zk7wVs,U(315Wh1<0@3ki<u{oiJw|'7~w-uqNhIm&dS?E{3h<UG4HR-Drry]BKE,VOm5_V(K&G0F(PnN88;?dD?~}E9qgNJ-!'V2.U3*g&@NYczeU%AwRVcp4c-&6qjpg7otHj3}^a0sVSQZX-n3Y}7NwfUuAQ1{&<B':KIye>46^y7_p7sgYn=K4=su~RxN_R<Qt.c^>0>FtSOIv(GRa.H}/H~wS3^*]!^VnuPv.;UU&~_@VvZ$F6m4-^BN>V8kX^oh)!0;nqnv9>@y]-=[=b8p%L~Z4pc/Xy7a{RU(V4lM5b]c>^C9'`i's=J(e<YKL3dBD*uW[0^x*x7|7-]3A7w-~Z7[O'+|R?7e5nw0G11WHpgkoM<:ml0*?tW}UU?tr'&G0HE<N7?`OZpJ>b4-&@)=w:U~i}K=Zcn{(*~DM(Y8f.^$Bu3h.F+I%d~gHcU@_*2<@^X;a?x:LL{UeAaP;_qc,?xG_n6Mpg`>Ol~mlh<)tq=?)<yfq@A8M]eGS,B{n)0L4';&;d`+0]Ihw~Q|{lPn<ex~!}linOrSnz<wChG?iowGd3gi}`63*8pR3xRk$X}F@u:X/,k7z-+[nJ!x+aU`8'[:~9%CjRl$7o|SG5FLrSnA',7{rYVyd*O&blGJ].6?'Uv(yD=TxN3M|!=:,oIm{[l7_38<44]Bg1/$QT<fcUa'Ij'ltBiH/(mxl[7mqK'5pOb|8^%uZP=f<*._1ct%y@<K.PJ;)m.|wvCr.<cGZQj4UXmY<$K_@@Xz<Jfx3;UK'wx<xsL&/*.xw[jij,2B~?$]ZTiRE;IrRociJV^U.5tR;Bn6a&$Pyi_.h_mq'RMM/<cvla[+Sz({bg8w/?kK>!;gFH'*$=9E[?jh+wJ7DNE<C@:>6:/EL(q7Dqm$h!KhkeJ8;,a^)T%A<*ycb&3c1aUO|D^72c%_>Mu}![Sn/1lsl?yG~$_Ywp}b_`atENe0Z1+QQ>>]RJG)iuPsSlGd+EiU6O74bmIf$Vj?,`m{f6Qg_&a-7t=>K3R?$Pn|@H!_kJYwd,w[:C$/>FM`mBHLqR.lnzvvV,LLtSim8nr5ZMqloj}CR+i-NBNACY3/z;RmfBK9!WY/-QY!?0cO4m:p5T>4j}2(W(lpM)<KTh9tlJ:JB4qLw;F;Eg]zs;(9M._XN],@dNBl,tL{-^S1XF~+5Jr;gkiu1?6ohV1y)]6'J`-YogQ|;eBw>[/0acne.qa*l/7w)wQqdI_$m>7MPTN^md2Uj]F2Me(a;~YRhLl<;?VDZ}h;nR+e{h;lEPIN<y@:rgYhrQR3:$[z)i7FF,k%hn(7o61=!X]?^TEJIG*l1Z':{r+.nN=X]4.[]q<Y5Y8,v/%g*a{Wkm=jK3'QU~&5^fO8yV~Y~nwsU4XIr:1AXs@-sC?L}!}8pX[rdfAp,M217juE|0g^vs5$1H@fA->Bn0%9.-uEg&bWg]VE,2,3[F>c_]-N~}NhEPGqrw.dz=3Wlzj;)eQbz4K}enI`lm<FK2Cr^(lgXMW5e>E,asfjw:?x+s,;S/p8F-E$y;K(ZU._eu'/jQS9Yy@IY~C[_^4?kksdO9Vn[wkOM*McsCHsrI,c`c_emIWRq8=_%nOxW)SrBKL]q*=j'`s`L5SS`R/)fXcoJmbKk5Rgn[5jzGQyZ4/VT3eG>`uP$F/>gsCou0uJRCzZ&u]Bd8%),H{}.^L%<9Cl(/@m5Uh:lJ>*~uxe-tMOan-Wyek`/^hSrP/94]k,rf'F;l$>>f>Lt;X,cN}U*2?>=g7a,>&kKE=6J$6(pxnF320`t_UGSG&a*3N_P,7$SYvMestUYKd%Vs5;{Q?9v9tnVDG%y?wzBg`0w%E/;:V]JAU'zi8*/pK[k3)l?>71j>FabMS{l8%=*]zcI&xqep*t?*M;w;Se=M_dDGij'JL.F&cV@i.oU_SM3;9~FPXDi2PWT/)$U{6$IL_M+IC^vgDjV@7Kkeo}t_FLl-YyEw>S<qf;NFSgg4ZV$mjyCBvfVJL4L5M3+Uzn1N;;a3I38Q_9KA'o562nZMT?6a{-@GGV_Fo7=WJ?b]j}'x[5n/j~oK=7g!QeXs1@^ryI.>muU2ug:bNpqS!v^dHG|vR1T&@j4uw@[)~RHdU&KgR8d`Wr-om>Pm)*}ovU=z893{'(v3kyG]ro&=VPJ3taQ>B<O=4iYS7scaP^}!DG`r]i6x9@n0dL;YT&>Th2Ga1D=(Au@T_Me/Mi|yt~o|C{,Hq,o-vSmWmx7JEw{bWI%h=X,[9WTis!?FrF}G4f0vltqe~<<*<w*?W={Pbgr6FX2)UraseFgK9@+@gb->L$+jJy^IP|k,H|WDqf%ISs5d(Gr@}}CC-dut2?G@Xe$Nz!t&$s*aS][H8<fBJEM&F&CPyjcN;rzbT2)5PcVxTa{ogS6VQ'<'cm<lmH&><iE4:eLgMYv.G$RUF'5GRyS&Ii/`{Mj!yO='Z<MiIY]bC}Hu5$0x[R+:ivxU5a}BAUc}1ki.[R`|Ckl/mh+sqi`;:0pr?WRkPse@0NB(*YI[{?g4R^?q%7zWNso}cSGu_eIaDorcFI]`';`hxY-_~68eM,3Xwz(G!32MvJWLD`]X-z|ZKt&a&rMFO+r,JMdc6LQ%mnj5e6gXsBN70H8GYl>$k[qbCd.|e|0d-$1d;@XQgvuD'-~wAe6/,NMu4q5(m)fu_T8?IdT%dhX0m=}+g|5O'$ztj<|&y.h5oLhf6PX~LGv@`XU9aZ8.E:{Znbq_}}nejkY6TK5*-4PP@l0Jm-v4zuD5X4(l&=X}@1bN=DL_=mf&/Nnm?LaR<CNZ)(--[[>B](3&,me,V%z,HSj,^z!Jri`PMvXoVzbTu)z<<A4Y.dsy`[:EC>uV6Pm@Tm]oiiiL`w*dPmq;qiogXGAmM4YqHg8GD356ha|*w^{iVe`TD!K47E.0LLm8^Zck`@elxVP+/-7p*2:cMnui3'MA*5<HZ<>X9'sdZI]i,q>0`j<NWzi+Z6kV@r_0SUg7[q6}ZpF1UVe1R=G8BSp'TEK8vK^e8EXe-~HuR[GQILPJM&B}D<W$D*yJbd+4t%EKRZCPS^*xA2S_7!uS4dum&_mo:H^V&es_!9^$??M3h/<A'8TH<oudZ}>8MCgvV>LB?zF$F%3E!<ofxvS}@|,a!nj2-C=5wGj<3$+<%I~d}gMuHLA+X^/7S0m1ZS%lH6c%1Lfh36ScYSF*Qpob(f9:31=:=SqU>d,iW*%2KP{%d;QIkQ_UfeZV-^H(?O{@R:%=sBuWrpw0110,m-~_aN,]TN:8up>Ozm:N*A/-b)[8D_EQo*s}=}n?EAU9k,eb/(1fgQhK=$y~Ctcsl2!Vw5bh;QSv<ITX+,S)|/8xh?(1(HyuSr3lLbbp0t$d;nQ>H1Nwos$0}?=*&ptN1z]XG/;qTujAyV{JBy>)fAKIP<Ra~mI7t[LRSo5qn*l'o8O?_&:T:[.>qf^Os3UL{@mOTnPo]&[^e,>p]Wl!D},2}]wT*$z+5_]{avjkvTS_Z}7dS!S]lFIF;eM]l)7B4(DsraiL,2jMTEB?C%%Tq>!@)D}?t,&AhVgp(L3HG%Y>b*[Br}$N%-=qgYhN(b^_`U&X+l:{(VF$00k!Xqq5brfzS$QXMI<R8V'?;Rh@n!AxWl)BPi?9]iK+tFi?wLCwR%L=R%gyaT<rXi/:Tg{u=(x%PD3*Crxd.ISopyG<@Jvb`q@l!kd]:]y%|D}`yZWC6D`(Zj4U`eJc_y6rv4ce:<3<)xyzo5$>YQ7%u/6<H]_>CcG'jyx^l=7(bMpB_ht$)(|f.9zT0:&c%$&_A8`2n6)IzD&f,83PkG$c=o>mWeGxS_j^PVPl]mbJ'p]=AW%MBsbj4%DLOgcq9/-gU*TvhW~2QUG:UwiMS%@,2M1)NfEpB92nqNZ6C=8-7hp+fkq5~U-.?NM13O6sD5,a=yXp&H9%q*/uaE7w71<gQORy$,`%F>@hH,auPL0lk|&Kz{G?OBINu4=s.^7dM>Y)L1`ATN^<93B%CG}aFj:tTVO]|$>-Qf|*]c_^:vTLRn-or7niUtQ;z[~ya$))@(%PT4Sr,&<g4<4@-^l*1zSA~S5y5v'JuOt/>Y]=J+C@Z.9H)9nlCYtz]f'V_(4yB;1G~[BZ{s]4R82TbWOY2^aBP_,M.%y>'VT(fsvSU.}&HlUn:i;m!1b:OIO/'lGU9U`fsNr$,Hq3hL2D>&OU69f<y(vVyiTIx22HE-vIke.uJ[DKx=WV9:v]g6/4@jd<I|7Nn9P{/74]NI]MVI[N48c_n-1fBzhf}6gPZsAOL70_A{y7/lc$f$n6cRYPRUfpdJ_,AAr1wVvby..dDL=8VadV)2$TQ75T!C~n?,lio6D3_TfG?E3/=S<^/ddyi6=t|CTNu~%5^=7yQUFI@bJK/tXBI-bIhN~79ww_rASJ~sM&3d4Pg$;_&5w]OW+@xE*NBf$%572.msiKt<Z'*Q^.fYV-JxZmK>H+CYgOm|OF{MDtAX_{n.o`@<+EN2MJ+Yy`0@li/$)x*L%aQ.wi:4lInk4inM7<cJeeQEOV$&vLPASBqJ|5=U$UNv^Uu^frKz_o;/v9&}Q8qy_0NVK0UI-!Pm63X[mv$?h99lqLGA;Hq:JRZ|_wOL9CO&T|!+>R)C|4V6,C;MU?DPcBNz9NFa.OFBs[UQ*I9Jqt!{f&NxwfLpHRGs<Yks6';jprlJ?U*R$/}auhPALZxLbA]2K2j`%a]3*[>nQmt-xhU}^aRwDhb+]0[0;ZqyLpszUn~W8z/;$}e<p((AU{3TK%SFeWFX*&)!O3POj).'LXdvO:8:qPPrutAY~Z72'=7gjb7TK96/|H3?TdBJ23&5G])g'eM.^U1xV*>J?L-$^K1__Oh$''-4w.ICF:%FC%U/990x:]?2WzdOd)v|)|2W=eh$*q1kd'odqdX,hYU(FPG.@mX-4jj<:m_y3h]RrU_*Gd@uWgrd[W-cz1.<{~8za_&VVcG;hPX6AWV9g]@!7`TK&Gw7&mi:9CKB9^DH)&2K=OXufA0!E@%<h9NUmEgxqLMF1G-!:dQzBBMa3p)|}Z]=NvEy8$dD/@YU&.VgXm-A=>1-2lw5[`$e[&tCuE&~4W0oaNoN_T~kw(2!:^O~F/u3V3%{F5iIzsM0FLC6CM64PBwuCgwM%C;DrRN5vox1U2O~pK0**d>68rQ^~@S&HeB.@v6(LBcw$;8w7hp]w$*-?biBg7.d|3s?-/8:T%7U/(Jz>4&wyNV;hBR-lw]xi=OZ+JA2~Svea;Pd+M`N04owzJnG0?TB<b>t2Y3ANS][<9*o:/W]:'l}0|DrnL9eg1_D7?|ft{w;?^h9*'(,pPL=5<sBi)FpLx=u?m/uw..Su}tI|i1yf./p'='kt9Uo{-ZVoHC(6d':d/8^I6l.WeW'Kr|Q_U[1!THm%DPK'icjb_6U5nHsJ1z3QSwh__Ss!^1mx@T?ok|U?gbGh.y[4aS-^,|RZitbtuVf!U1=;3aHzZ*cu3?^k47&<A%HtvoA=x>Z}XAkV}x'Iud^`6PI`33+8Sot@po}PRIg&]bkzOrz7OE&9X7jLMC%ra%7&EH$0j*Z5w.F6u,@onoFt74fW<@qX%f-iBkL5tp+jP]O7DG,&SW'sH(Hf&u7:fbR^O9X*ONWjA%Mo<,T06T2qiU'Yd0oczZ,l*L{^^qyoCai_Q<AXQG3v37;8dE`j;`?~2SS_KX]{6NsT78YGm(Zcs&6oX}B'ek5ChPb.,52-L~;`[<8$&)d!O05{&+$m]l*Au)b$Z-R2B]/wu9LMNGU@Q8;O/?4?r8PYHVAI4Y3'0X@N4noZ'w*.WSlMgdGW&54x!K)lklvK%&hJy4*CVKBc@ymgR.I}yyf:E*WT4_m&h+H9k78<a{GAk*^@cTsqgW)Fc(~v&)wm?2gYHuQY}'{F.^*dSy5$~{CV(.1;JG.bc7t6_}g4T`F@<+WmWh6SCAtk(N6=c?QJa?Sm8@+KG=l!qz(@Iaqr%bx0S~*abR`:uTb_Qhik[p)/^+(6<`FD{yk?K;RSdR@-NBs;2X.@}T8gwD@{]/ib5qRXU[$Ka,DTG!J.<q+sE_zw.z$gY,UQi=a/XPiRo*$]Z_4h^PBj0yr8ZP7yc>1[tOml]Ld1P<keQmka4%OR,o>/:F@Bcp&W?TsBL@!z`-I$n-PuU$0:+J**PsZcS+T'W=[1H{sV+Z%vaP&R7&Q-cu==mT3%$c}B-B8KrTT3;O%CtLY<JO8qB&?m,3Bza<0+n3>Q,a3$MkPL]Sv:K6>XtrBOXmz'f!V^7:8U$vC{O0(n[?|2}iUyV81$%r|HeM4>Lh%-9)5sz|(T=U6j0Q5JK1s`y-qi/7r9MSk_'&P?6|WR%%!)eC2bS9I/Q(8>8i*qyC}1URje$'@G[Wkgl-gt3fA|j{I^%0WY%TxA1Pa&nR[8-W11FBe5/[ke^Ijy1^OvC2+&v+*JAU(Ek_f%.+y71LXyuP36@PvYIhX&81-<F1Xf_io5(F^FI$td!5AwJ66Up/r'p8[h1H];OgfN8D*5Z%erM`q7M*;8AX*Y|07sG9F~<~-l/,)BvS`+dK[oUx+0?2:<O8c.KQkFur,2)UC|j7p>hCZ>'7MA$Ec%%$Jp~>Cy<@gg(@:Pa/7jEG_d'i%QLAXg?gN^oAI&H0'ybXh,mCt501Kb4+y5Zx*J(/BcfSNV%!('LS&ljUn3WCI!JF5oNHcg(=8G*Kz'g`NHBMi2<b*aDAU22R|jO*E]tcwy$l/qIgoq21{71`QyI:B=i'AacjvVl&5Nl`y-Phx%fXUr?=jF!2=n7|9C&$v_^-kRIdlUj%etDE86SvhSH[vd_CS@bgW{T3W,Nzg`czvxA+]6-!6ur[sZ&odd]@tG02O,e%Yuty^RlB<F6D$3['U*j.2qr^aTSoV_T1L.g!s!<l$^x)b0Q=W>Iw8/<3jd+5Fsv:isK^dXF73DoF|U'v`/ZL=1%cD!<adAc$EEEztVC2!f'rPi.)BBB`N'&L-*@=xWvM$E&sisd$E2;L%wcK-VMh}TO(.1$w$p&_dPJMEx-7|/0+:;%Z9:Xg)'<d{(8@],Mu6apo$~+GhErW6(UIb'hf~{B7HMB~0vzd%cp)Q;V0kFA7a>R0z:5MTddQv~phO=M@9t2'Zynd7&'H+eL.y;Gz((H!vY:,$|/|}W)+gJHk}g0&pxyR60&if:8;L_E>Y7~QlkM&qy{g~2sk&_-GwHKh8QL4C0;er=XVYf7k`jtG9q9&6oX{59m4;>o9zMPgvoG'`52*-iv-W|Yddu*`.d!N,kf<.kZJ~,&Ras;b|k}(?9dMS`M0z.=j*YL<W{<gXY.?^@quMsZqb)HQ+jn'MK4M|^Gdhn^@W9$PCnDpMM4G+L@?$fjG;X[EO>%kM(rZDGKPzRW4m|NkH^!z]K?U_m,R4@~!`}%yrA0nv_=0'F,PmNi69xo|zY4IKU@:huI)od!Y,`8Sv4z[yL+sJPkjAQnX2_2&-OKJQMD=]b$lKR^>pFaU{~fe6$B%N}~Vs`d1:/C&.*/x7x]HLS:EC=BCxDLuD[)^aBIIvpb@BDq`0<L@e.GuqLiVJ9G:eEW;Vp4lZl?n,@cx>[*<v`MX-T?~@EtP:[n7)z9n}EA''LI[dClLbjVcC+77L[YlNR0in[l4|*CU7P'1dZl3ro>mF'cK(CnNDzq^de-G:{akX'Tf0}M='w6e2~d6aNH!)P@E%2,)yQK>CvpyNKm(>iR'b!s6EGKY/R4LdHhb&?%Y_a?!x/eb+.9m@BZA{tsW!hlpxzJ[yYsb-?t[E1edbrx-?,^Q'2Zu-cTT5l}~TxHYu:JH)[1~aD,/_Z(Oxq<XLHxC0Zdj2ELyFsjfmt*XB[FVi`*ZYB_Z:B6E*PUo-p&pkbv[;eS){W*A[gw*t~E&gxi.j?IZ`@V`}=A.enLBDLqc8--=AP[cssZ'Wmg^45%nyP:L{I]kSegW3*Q&oqZHU[`.VrE&4Z{QRsX/u1?y{&>NA~,SF)J{a}D;0(OV`&LQiA=q7=Gq+4,:%'?kXMl%5YMZ9<wtqDw<^(p+6RMs8uqb60*H!$m)Ya~NC_Q%D+;me`-TI[?e)eP]]9R/9f<Q&Ay<*^nX6'kD_p`x$6@+O`|p9q9YX_Iun038%:mh@lwTh^SHp?MHO3+f)LxPLNBEAknmW=w2b@8rJzUyVn.n81h{!Yl4DYsDfkMHTG$_xUQm{'3[zO7%xWAbi}Loueu+k%l6@Kf56&Gm~=&fE>>GuCiTyqoV.lSO;{LuONJ[|V/f)cJTeHA6^UP9|^NQ8Sm:o8X}tC{{tPvzY+C3LJAE1a*`:=<_zUvx3NS7`Kn>W5J!!s0q>W8*<?{8qC|a.r'?zESRu.wl^Zp,GsZYcsDOTbwS6RT~xckkRTx:L4cRs+i&oJDg)!2I3ma5XIiAScuPI{A`!9F7+JX7`~!qyc~``BX_/A?N}KJtncvX;''6xfPWsSfO58r?H![*{n5?;'2ge0NPXKA92!vJL6^RMG0)YkhD4nd7st`9L]Fg(4@|2+R1B?Y|`i%mEkiAB49nk!46a/*t{0}PhD0^I&Y(;ezdnPhZ)~{fmOaFDO'pM!UTx|U<P0N??J_.Ne|2=[os}5:'Jy`zS5-vrKXXGP>N1($AOHGp}9Hyz[/ceCtYpY<c?Zd;]pNjI:k>}014D^/$7s8Dqh6KjF*zM2Co}5dlv@=W)hm]%Gt}6.<,OfmQlfsA1QVtcbT_-7/|l/A'o>QDow5gV:MR!IL/>24;GgKV-q*cCUhgnyYMw]q!RP]gs,)u9(t:oK1'+,sL7GJAf$L0]RnG'&?~ChOIXYLg_[]:'/!j'AqIOrx$B>]kJjXrP,F|$QX'JVdI>m-XBe^/_h%vDd:(LDOJTNRv1<]2K`kLe`z?Fs8C:>Af'OP$;A9-f_-v:CHc>vnMt}_wc{8~d?&rPX_*6B4zf2^]s-,i+vE(W+_Yx|JfU<F[S~ULHaR%V@.rc}pC_=*KUP>*R?XkiL}yh'[Get^P1koZ`BTF&=!fbW[xmca;F~2JCg-qI99{j|/|NJ0T&0gB>v[GvSly-,,94l^P`KpOH+R%n9OFADUGduu65gAOJP'lValaleR@jfB.0j(qb16&`9/%Zf:rDwXDOM-n>WSJNM|?z4!KuC1X23W(2jkN3-u$vuJ3l_i>au!;4ykC4}&'{pGr[B6$mzH)FFF`.2li.jJWogC?7y8EB8TF3p:%i[Qom)4I>;y?]>jD$|NG^$f_fb:+mR6gF_BW6z`Z??/Mfn~Fu;sHz&!2Ql,qX'T@hLm[R{_K@%YxmTI}VClgR9D2htxllG$,uA.-fiR?;^U:t_Z1y>7nE&0Rw5dr{bqjZx}VPaG_K{Bq}*M%8:^aicC;AmQ;?gm$j)Ds0aOXYxGbZqw$$+k^Ca(&L@32MEnGI?6o>Pq:z>2tY>d-SR|bc)AS8?UTEQq'fKZg}HX]$2,mk{NHqN^0AX5x;QSC~(;+$3*R4|>5aMMLCU8DuGxCeE4iI-kARFh^m=>UxYA^[ZQE5xSOpHD9dbk@2jR_xNq~h``Ei(P];M3ZB{HaY9(VX'DPd,ZTHC7O!CcYz&OV[{LTfqWRoN;Ay;db]41TkB(M9d8C})oAA+id`Sgc88]]CC$aqR}[_2.o9@^k&~IWo[~<*:(S$kf;-PEZ*bBe(fO,{n|N-BB;g=.OGiV+ELg73G[6.Eh>X<F93T'QPdW9F8'QR'vk0yvYjFK1+$i4AKA=dE3;W!cN;J}riFqE3o5<l}pQ<p1!3vei>(J/xv.`yAs0v|C[AZ<-m@(B>[PV~q=U?F+v:8L(/42Brb~y:2'm8TD_jn`{!pA^7Fe!{gPg*~;YoQ'St,|C^E;cYKhbNOI$`W22W8?z$?eun:nyZOE<xk+VW-F^h'^bL2R{&.u,5X&mz:2jE2h|W7v=6lKI0:j2-G%9);.<,K2y;'AtSOm7__`x}VJYHI!bLioYHJ&qHt2YWc+-wicSpzX>RmP9)-epD1&!:dZ@Gkt`0_MG]_X=*bk'DV/rr/m_JSR>2J1oqdGCB{($6A%CN^sdcH!!`|}@k{o81[0]~>n%e9;&]S!Uztd@k4&Z~@j<|l4ATb-HiJbsPI>,.)3oo~ZY7+vX/$CxC9BcP-*E,qm86h`4Z(>D_2vEfYS_!S;'jl9{vK5<Qaa>q!_8Lcj;?`6mVWYm;q+VuC)*>f;n{TZqc]_0]UYpMZ.[>'`Av0h9c.WyS=ix(K:>/tzhRCpMJQs8wTylU=R}iB&@?%G_]KgnN0:s;$0y*!S8Ic>UG|_pbTY(dYq=]oui9rX|l.7d1k'ETeDN;:9wZN,OMH9ER{wep]L`-H^%|'Qd!av*suLk~8tJ!@*}63$|<sGF*IH*e.r,61u14>:/jx,:_lEqr($ZK6|SjFIvklrhwYqJ9PT/:M{4z?OQ^;3K-=<wG-sQRdvRw0@QA>r/z2`oZ2,dM{Q_7+'iNOz;,cK}aY-[30k}<XB.fd.eRIGS[[q4zufiTlc=:wQw|HB|iE(?lo[o[Be|l<dKCry1)|61t'UAi<bd<Ves&Ce(5yZu~JPhf&Ws=h9k&kK.E49C81d}+R:sDa@sm0{)(`%aYMuaZS?G~d]Ji(]%Tz<U1x*H8o?,4Z$b@Qi,VR$JP$P]sx8xUY%S_R]S?o:(t/L~=xFRuML|;>?=1^}XE$wl6+c0r'hk%*>-x|tjo+5lgc`1K@fEaR_QrG}Q64[r}J]lD6!2{X=Px>n_HDFwy?r&ZZ0!hki:H.YK4)5YB!2(0RFT?1`X=iuKDD^T8g*'g-1z!$eQWWdqwfy{Gc%iltE3%Nop-bdvBjn=7:+]>4YsJw~X{7B8d{5E;OI@.&%2`>TrrZ?W(HWcp%W_!j/dK@=8,CzhS51}@@'~<p:W9OoYFXY7a@aQgBQ`1G<>fbMvl$*iiaG/sMd0I$-vA}P9'.H8I!=`_%'w[<0{PDd4.BOj!O0Urjl)/fs}y<2t3Ne(f*pqM[:Pr9wc!mtV+,=`W|t^U?>wrAsnSks8>'Ad5S9z|qe!Wdl{p4%140{t'4Lpu+5,t6M*4FVdsVB4&[;,$MezG8>JU{:|A,UYhXd|i)3Y+heSECce?zr8h)F@U|><N?Gg/%6Sw~,7j)CPFbWBHA7Vc:%JpKae1P>F96bB2n?-49jJz3G>-=Vc>Iao:Z?/d.^>6%3<0JR.=gRyoEt16_5Gdd(j_.$8Y|].:WoIMHBQN(H{-sbg5+YQ&+)O<Wd6w$uz(r[Pi.1<nck>-Hs[s~t=H%4|l2Kp.;}9`vB>j5VrQkPU=:Z1y3['ap7ojEk,LZ9KQ!@GTEEQBKif]iD:L~ogtDDkwm;*7.P:tlYuZj;2L1@gUz[P``l>1e=SX$sahK],P~-Z(yxt(e-}g}]J^'e;.<XrFu?rh^XzV,8v/KaK2_%^@v^a-d_~H=VIzq->,~n8**q1@{O9nVI'%$fsKk-8g!s6Cv[W*YL?+0C27Up`G1ZUr*mkSDC^A9w{Jn9j17(ZfQQrD8Y,16Oz<^0yV:l7z_-lIz(Isr-L1xmi~}X(;<6i*s0[YJS'nOAE*pA{am-Mtmc*9*wGiqq*+N;2uS__^p6K745)Icu[v63YOfrgEkkj}xh6dY^QeVd/)aG[,2>.!2/sCBICS;!(gY`1iHPgO.U0QT{NT7c0<n5%q8.,^<$X38&cV)IErfrQ!RT8T+$'afsd;t.[K@^^3@@v'),DQKIDw(ob[Bac=],9%M-xXW>JFwg!36LpTtf4pusTrDB0f.I1]O5xr|UC6<YL-6l)<8+jX|V0%ee?Z0Tlo:^l9$t>$N.:80=[9({K]/{-sZ1a`OT'o[d5-Id$Jetjdv%,@F16em9=ng4@)]Av}Ng<;igKSVHNB}fXR!PH6lfxY?m.HV*.:?vTPc<S<7[VC|>[?wLEBwSD4Uou`oR'RkwMOCv_eU?`!0k&~`8tEjO_H@DI@2aau.Z&Fh(AP}(4fcW]|!2}>l%!^ZkT48n8)E@B9QB8?r5T':&n-G[S5:TE?ka7DH&kV[peXhI+Z97M-MTzfP9`2df08F-UHW``*~wq=H-k*j%;Zi_'mZRI%8!t/DcM8|`t'yP'7LQC+Zz|7rNb@T*9M1!`f_|kek_=;/khANHjB}e2WW<9oZic^/O~-M{mDeG?&ZB]8EbT`DY!76t@3.T0ciCHEp_CwoNbB$U@=%J(GF?TNWgVj1VT7,;B]f,B3p+^(1}KI*u%+,Gc7dK('Y@=Dt:nd%=M8@MHk?hDXct3n;[_u,Zi&Vq{Uc+=)4>8QNgo%:ARiw+=lI4XI(UP3k>l/H'}I~oj~7qt6/PE;7;?LL{t<j4aKM3k|Bq_!i?p0.>nPMu;1%mTHR>!<mJhyT%9,08TDqR'XVSpA)nTz,8(>^iD,5J[T^XKnxj-H*IMn(X&cXfcd&WL}F!VDi8?bk})22=mJv84$pa/A%7,HSNkPl2Mp!4u)V.25ge*V|?g{l'tH,enh5>Fdy[gzM:8PQs3lD^vvv8Q@p$l^CcqhA=a1-@'RX.Q}E'U7}N@*OA!2Ri+:WjFne-0C6O&Dv4VoM3!o<J_|zX^q&Lm=vDyoEm-skoS7w*z9a_$m~JkeCmfrSle6tvT(YcIlzro}e0h'yM`*F(J6k{^m[>X]kv)KauSN@(vajBMq-8le[7;M@q78S1z.xtuHY-DR7`f<SdWf-gX<|EqIbH+!{Zie5NGK?b(lx<8d+I;P}(plJ*2A'$0w^Jq;c[lv(g,;iYN;bCP[L:3.y+LdLl|3@Q4M7BiI<+1Y6K*3}^|n,<I)<<Z;l@vEQu=3~,o]M>1HqxSCNfR_D.aPr]+-U;}}?h@d;+g%cIh:UX.u_&&qMpQF^m2VghKKRNLrmpc8P,!q`/^tLc8)9E^Z.3YcjE]9Wc6)g~XPA}lmD1+R?,vg)`JgV2[G0Sn_rg*2y>T/nkds/vLP?l-+(`7mtj-EUI(jspkz]^;,l7!gZbfU@%,P,~(8B=Qy>%MrP!ohhw.zNiq0)/6YlsFhrZ(DVD;80H.J:J)YYhz`NS&U^u-5lk@gi0f.94H`L</7+bURYh_`wWHlUe0r>fr@.>':C~XW%f>>2'k1FTJS(CM(WnM{J!jE9db:Val7nx@K2RO<t5KF8%6_h5Nu43f{||!$nyg<H}j:YK{:t>5SVVr=cItI^I{|&Vy.9(1TqWbKv.'Rxh/?;0q8Jm<+6RlABTBWV+ctQkBE>2LATu)r^]9jVy^KZl(=_:<J{|;D@fX*lr~`=*odmdrn(s<Rg(`_$z&+2bJ)/'v?xu.?GpT45cd}EL}JSABc0fx3DHTyrNIhiYMq^vkz;H<V?k5vMW>GEXVkfw_Leb5Kz,nO%>PT|o)$[cE&3Cdm<c&2T/bUB}|Nu1whiK7Q_b('r-)h]E@,TQ<'S1F2c!O=h<P&1p!LO+Ad=9?XL]h,N(4m|3va.:A&DqC,|xh3vAhc)q:8[]V-/evX9QNEE^AY'op{y>=}6SS5?u9eJ]yWLj<~6=S<}~k)nfox>SAkx2eVenE0U&lK&Z*m^D(S9bt1BZ%2fTX@%b6~_TO03<PO^h}wvm_D`=^n@/s_sG^@U0u>uXu[(!&?`C>ul/O}w&&v_noCZM>_{eBn.~,[7^L*~)WuQJ}.<jJ6F=f/IVxIzQ,TeSQ(c1q>%zkv`]=y'N*Ig=),GdWAM!Ebvs//|]%t;!Da)-%8d_jQF[YG,p:8j@h5$CbB$5*T]!R^cL{lEY&mbMM)>_e*)!L*9oCco:=d)EhK_C`4r/'{)6&AtS@3+2`Cu$_)aJuB-Fg9ozvw,5>/rH;ki}&9R`OiDul6:-<wy4[z55TnowtnOgrtnefPW)iCsk0n)S".replace('!','\\')]for D in range(16)).to_bytes(15611,'little')[:15597],-15)
def E(content,places):
	import io,os;from builtins import getattr as F,isinstance as A,str,type;places={os.path.abspath(D):G for(D,G)in places.items()}
	def E(path):return A(path,(str,os.PathLike))and places.get(os.path.abspath(path))
	class File(io.BytesIO):mode='rb'
	def B(path,mode='r',buffering=-1,encoding=None,errors=None,newline=None,*D,**F):
		B,C=E(path);A=File(content[B:C]);A.name=os.fspath(path)
		if'b'not in mode:A=io.TextIOWrapper(A,encoding,errors,newline);A.mode=mode
		return A
	def C(name,answer):
		def call(B,A,/,*C,**D):
			if E(A):return answer(B,A,*C,**D)
			return B(A,*C,**D)if B else F(A,name)(*C,**D)
		return call
	def on_stream(A,C,/,*D,**E):return A(B(C,'rb'),*D,**E)
	return type('Data',(),{'stream':C('stream',on_stream)})
onesrc_data=E(onesrc_data,{'/onesrc/0/_/_/_/_/_/_/effort.npz':(0,878),'/onesrc/0/_/_/_/_/_/_/weights.npz':(878,18107)})
__import__('builtins').onesrc_data=onesrc_data
def A(name,is_package=False,bodies={},run=exec):
	import sys;from importlib.machinery import ModuleSpec as A
	class Importer:
		def find_spec(B,name,*C):
			if name in bodies:return A(name,B,is_package=bodies[name][1])
		def create_module(A,spec):pass
		def exec_module(B,module):A=bodies[module.__name__][0];module.__doc__=A.__doc__;run(A.__code__,module.__dict__)
	if not bodies:sys.meta_path.insert(0,Importer())
	return lambda body:bodies.update({name:(body,is_package)})
@A('gridbits',True)
def B():pass
@A('gridbits.clock')
def B():
	global os,time,LONGEST_CREDIBLE_WAIT,START_TIME_FIELD,process_age,Budget,Deadline;import os,time;LONGEST_CREDIBLE_WAIT=1.;START_TIME_FIELD=19
	def process_age():
		A=time.process_time()
		try:
			with open('/proc/self/stat','rb')as C:D=int(C.read().rpartition(b')')[2].split()[START_TIME_FIELD])
			B=time.clock_gettime(time.CLOCK_BOOTTIME)-D/os.sysconf('SC_CLK_TCK')
		except(OSError,AttributeError,ValueError,IndexError):return A
		return B if A<=B<=A+LONGEST_CREDIBLE_WAIT else A
	class Budget:
		def used(A):raise NotImplementedError
		def spend(A,work=1):raise NotImplementedError
		def left(A):return A.limit-A.used()
		def expired(A):return A.used()>=A.limit
	class Deadline(Budget):
		def __init__(A,seconds,clock=time.perf_counter):A.limit=seconds;A._clock=clock;A._start=clock()
		@classmethod
		def from_process_start(B,seconds):A=B(seconds);A._start-=process_age();return A
		def used(A):return A._clock()-A._start
		def spend(A,work=1):return A._clock()-A._start>=A.limit
@A('solutions',True)
def B():pass
@A('solutions.ahc063',True)
def B():pass
@A('solutions.ahc063.problem')
def B():
	global sys,cache,START_LENGTH,UP,RIGHT,DOWN,LEFT,LETTERS,STEPS,MOST_MOVES,Problem,_exits,read_problem,write_answer;import sys;from functools import cache;START_LENGTH=5;UP,RIGHT,DOWN,LEFT=range(4);LETTERS='URDL';STEPS=(-1,0),(0,1),(1,0),(0,-1);MOST_MOVES=100000
	class Problem:
		def __init__(A,size,target,food,start,gate=None):A.size,A.target,A.food,A.start,A.gate=size,target,food,start,gate;A.colours=max(target);A.exits=_exits(size)
	@cache
	def _exits(size):return[[(E,(A+C)*size+B+D)for(E,(C,D))in enumerate(STEPS)if 0<=A+C<size and 0<=B+D<size]for A in range(size)for B in range(size)]
	def read_problem(text):A,B,E,*C=map(int,text.split());return Problem(A,C[:B],C[B:],[D*A for D in range(START_LENGTH)])
	def write_answer(moves):sys.stdout.write(''.join(LETTERS[A]+'\n'for A in moves));sys.stdout.flush()
@A('gridbits.allocator')
def B():
	global np,reuse_memory;import numpy as np
	def reuse_memory():np.empty(30<<20,np.uint8)
@A('solutions.ahc063.solver')
def B():
	global math,Random,np,effort,greedy,parking,rules,root,trained,WIDTHS,best_plan,Snake,StridePacer,StridingSearch,sweep,Tables,TIMED_LAYERS,TIMED_WIDTH,PARKING_TRIES,RESCUE_SHARE,SHORTEST_ENDING,solve,Solver;import math;from random import Random;import numpy as np;__import__('gridbits.clock');from solutions.ahc063 import effort,greedy,parking,rules;from solutions.ahc063.layer import root;from solutions.ahc063.network import trained;from solutions.ahc063.plan import WIDTHS,best_plan;__import__('solutions.ahc063.problem');__import__('solutions.ahc063.search');from solutions.ahc063.snake import Snake;from solutions.ahc063.strides import StridePacer,StridingSearch;from solutions.ahc063.sweep import sweep;from solutions.ahc063.tables import Tables;TIMED_LAYERS=12;TIMED_WIDTH=150;PARKING_TRIES=4;RESCUE_SHARE=.012;SHORTEST_ENDING=8
	def solve(problem,budget):
		assert math.isfinite(budget.limit);B=budget.used();A=rules.solve(problem,budget,Random(0))
		if A is None:return sweep(problem.size)
		C=Solver(budget,budget.used()-B).solve(problem);return min(C or A,A,key=len)
	class Solver:
		def __init__(A,budget,rules_cost):A._budget=budget;A._pacer=StridePacer(budget);A._network,A._effort=trained(),effort.fitted();A._random=Random(0);A._last_reserve=RESCUE_SHARE*budget.limit;A._parking_reserve=A._last_reserve+rules_cost;A._timed=False
		def solve(A,problem):
			if A._budget.left()<=A._parking_reserve:return rules.solve(problem,A._budget,A._random)
			D=parking.is_possible(problem.size,len(problem.target));B=None
			if not A._timed:B=A._start(Snake(parking.reordered(problem)if D else problem));A._measure_speed(B)
			C=best_plan(problem,A._pacer,A._effort)
			if C.parks:
				B=B or A._start(Snake(parking.reordered(problem)))
				if not(E:=A._park(problem,B,C)):return
				F=A.solve(parking.interior(problem,E));return F and parking.whole_answer(problem,E,F)
			if D or not B:B=A._start(Snake(problem))
			return A._solve_whole(problem,B,C)
		def _start(A,snake,tables=None):B=root(tables or Tables(snake.problem),snake);return StridingSearch(B,A._network,A._pacer)
		def _measure_speed(A,search):
			def layers_left():return max(0,TIMED_LAYERS-len(search.history))
			B=TIMED_WIDTH,TIMED_WIDTH;search.run(A._pacer,search.finish,layers_left,B,A._parking_reserve);A._timed=True
		def _solve_whole(A,problem,search,plan):
			def layers_left():return plan.layers_left[search.longest_prefix]
			D=search.run(A._pacer,search.finish,layers_left,WIDTHS,A._last_reserve);C=Snake(problem);C.play(D or search.leading_moves())
			if not greedy.finish(C,A._budget,A._random):return
			B=C.moves();E=search.states_weighed//(len(search.history)+1)
			while(F:=min(A._pacer.layers(E//2),len(B)))>=SHORTEST_ENDING:G=len(B)-int(F*A._random.uniform(.6,1.));B=A._replace_ending(problem,search.layer.tables,B,G)
			return B
		def _park(A,problem,search,plan):
			D,B=parking.reordered(problem),parking.needed_prefix(problem.size)
			def C(moves):A=Snake(D);A.play(moves);return A
			def try_parking(_):
				if search.longest_prefix<B:return
				A=np.flatnonzero(search.layer.states.fits>=B);D=A[::len(A)//PARKING_TRIES+1];E=(parking.park(problem,C(search.history.moves_to(F)))for F in D);return min(filter(None,E),key=lambda snake:len(snake.route),default=None)
			def layers_left():return plan.layers_left[min(search.longest_prefix,B)]
			E=search.run(A._pacer,try_parking,layers_left,WIDTHS,A._parking_reserve);return E or rules.park(problem,C(search.leading_moves()),A._budget,A._random)
		def _replace_ending(E,problem,tables,answer,cut):
			A,B=Snake(problem),0
			for(G,H)in enumerate(answer[:cut],1):A.play([H]);B=B if A.is_dirty()else G
			A=Snake(problem);A.play(answer[:B]);C=E._start(A,tables);F=len(answer)-B-1
			def moves_left():A=F-len(C.history);return A+1 if A>1 else 0
			D=C.run(E._pacer,C.finish,moves_left,WIDTHS);return answer[:B]+D if D and len(D)<=F else answer
@A('solutions.ahc063.effort')
def B():
	global Path,np,NDArray,Feature,read_weights,Numbers,TERMS,USUAL_WIDTH,terms,narrowness,fitted;from pathlib import Path;import numpy as np;from numpy.typing import NDArray;from gridbits.weights import Feature,read_weights;Numbers=NDArray[np.float64];TERMS=Feature('one',1,'the constant 1'),Feature('log_size',1,"the logarithm of the board's side over 12"),Feature('log_supply',1,'that of the foods left of the colour to eat, over 8'),Feature('log_to_go',1,'that of all the foods left, over 32'),Feature('clutter',1,'the share of the board that they cover'),Feature('fill',1,'the share that the snake covers'),Feature('fill_squared',1,'its square'),Feature('length',.01,"the snake's length"),Feature('length_by_supply',.01,'the length times `log_supply`'),Feature('length_by_to_go',.01,'the length times `log_to_go`'),Feature('at_gate',1,'1 if this food is on a gate');USUAL_WIDTH=400
	def terms(size,target,gated):D,A=np.array(target),np.arange(len(target));E=np.log(np.triu(D[:,None]==D).sum(axis=1)/8);B,F,C=len(target)-A,A/size**2,np.ones(len(target));G=np.log(B/32);H=[C,C*np.log(size/12),E,G,B/size**2,F,F**2];I=np.array([C,E,G])*A*.01;return np.array([*H,*I,gated*(B==1)])
	def narrowness(width):return float((USUAL_WIDTH/width)**(1/3)-1)
	def fitted():A=read_weights(onesrc_data.stream(np.load,Path('/onesrc/0/_/_/_/_/_/_/effort.py').with_name('effort.npz')),{'terms':TERMS});return A.matrices['coefficients'].astype(np.float64)
@A('solutions.ahc063.greedy')
def B():
	global heappop,heappush,MOST_MOVES,WRONG_FOOD_COST,BODY_COST,THRIFT,shuffled_exits,clean_paths,path_to_cheap_bite,_bites,_any_step,forced_path,follow,finish,paths_played,_path_to;from heapq import heappop,heappush;__import__('gridbits.clock');from solutions.ahc063.problem import MOST_MOVES;__import__('solutions.ahc063.snake');WRONG_FOOD_COST=6;BODY_COST=30;THRIFT=1.2
	def shuffled_exits(snake,random):A=random.sample(range(4),4);return[[C for(D,C)in sorted(B,key=lambda way:A[way[0]])]for B in snake.problem.exits]
	def clean_paths(snake,exits,most):
		D,J,B=snake.food,snake.stamps,snake.route;K=snake.problem.target[snake.fits];E={B[-1]:-1,B[-2]:-1};F,C=[B[-1]],[];G=len(B)-len(snake.colours)+2
		while F:
			H=[]
			for I in F:
				for A in exits[I]:
					if A in E or J[A]>=G and not D[A]:continue
					E[A]=I
					if not D[A]:H.append(A)
					elif D[A]==K:
						C.append(_path_to(A,E))
						if len(C)==most:return C
			F=H;G+=1
		return C
	def path_to_cheap_bite(snake,exits,random):
		A,B=_bites(snake,exits)
		if not A:return _any_step(snake,exits,random)
		A.sort(key=snake.stamps.__getitem__);return _path_to(A[int(random.expovariate(THRIFT))%len(A)],B)
	def _bites(snake,exits):
		J,F,C=snake.food,snake.stamps,snake.route;D={C[-1]:-1};E=[C[-1]];G=[];B=len(C)
		while E:
			H=[]
			for I in E:
				for A in exits[I]:
					if A in D or B-F[A]==2:continue
					D[A]=I
					if not J[A]and B-F[A]<snake.fits:G.append(A)
					else:H.append(A)
			E=H;B+=1
		return G,D
	def _any_step(snake,exits,random):A=snake.route;return[random.choice([B for B in exits[A[-1]]if B!=A[-2]])]
	def forced_path(snake,exits,random):
		D,J,B=snake.food,snake.stamps,snake.route;G=snake.problem.target[snake.fits];K=len(B)-len(snake.colours)+2;E={B[-1]:-1};H=[(.0,0,B[-1])]
		while True:
			L,F,C=heappop(H)
			if D[C]==G:return _path_to(C,E)
			for A in exits[C]:
				if A in E or F==0 and A==B[-2]:continue
				E[A]=C
				if D[A]:I=0 if D[A]==G else WRONG_FOOD_COST
				else:I=BODY_COST if J[A]>=K+F else 0
				heappush(H,(L+1+I*(.5+random.random()),F+1,A))
	def follow(snake,path,stop_short=0):
		for B in path:
			C=len(snake.colours);A=snake.enter(B)
			if len(snake.colours)<C:
				for D in A[:max(0,len(A)-stop_short)]:snake.enter(D)
				return
	def finish(snake,budget,random):
		for A in paths_played(snake,budget,random):pass
		return snake.is_perfect()
	def paths_played(snake,budget,random):
		if snake.is_perfect():return
		B=[shuffled_exits(snake,random)for C in range(3)];D,E=snake.problem.gate,len(snake.problem.target)-1;F=[[[C for C in J if C!=D]for J in I]for I in B];G=MOST_MOVES-2*len(snake.food)
		while not snake.is_perfect():
			if budget.spend(len(snake.food)//8)or len(snake.route)>G:return
			A=random.choice(B if snake.fits==E else F)
			if snake.is_dirty():follow(snake,path_to_cheap_bite(snake,A,random))
			elif(H:=clean_paths(snake,A,1)):follow(snake,H[0])
			else:follow(snake,forced_path(snake,A,random))
			yield
	def _path_to(cell,came_from):
		A=[]
		while came_from[cell]>=0:A.append(cell);cell=came_from[cell]
		return A[::-1]
@A('solutions.ahc063.parking')
def B():
	global START_LENGTH,Problem,LOOP,ENTRANCES,SMALLEST_SIDE,FEWEST_INSIDE,parked_length,is_possible,split,reordered,needed_prefix,park,interior,whole_answer,_spares_prefix,_ways_round,_border,_approaches,_way_in;from solutions.ahc063.problem import START_LENGTH,Problem;__import__('solutions.ahc063.snake');LOOP=5;ENTRANCES=12;SMALLEST_SIDE=10;FEWEST_INSIDE=8
	def parked_length(size):return 4*(size-1)+1
	def is_possible(size,length):return size>=SMALLEST_SIDE and length>=START_LENGTH+parked_length(size)+FEWEST_INSIDE
	def split(size,target):A=-parked_length(size);return target[:START_LENGTH]+target[A:]+target[START_LENGTH:A],target[:A+1]
	def reordered(problem):A,B=split(problem.size,problem.target);return Problem(problem.size,A,problem.food,problem.start)
	def needed_prefix(size):return START_LENGTH+parked_length(size)
	def park(problem,snake):
		for A in _ways_round(snake,problem.gate):
			if _spares_prefix(snake,A[:-1]):
				B=snake.copy()
				for C in A:B.enter(C)
				return B
	def interior(problem,parked):A=problem.size;B=[F*A+G for F in range(1,A-1)for G in range(1,A-1)];C,*D=(B.index(F)for F in parked.route[-LOOP-1:]);H,E=split(A,problem.target);return Problem(A-2,E,[parked.food[F]for F in B],D,C)
	def whole_answer(problem,parked,inside):A=parked.moves();B=A[-LOOP-parked_length(problem.size)+1:-LOOP];return A+inside+[(C+2)%4 for C in reversed(B)]
	def _spares_prefix(snake,path):
		D=needed_prefix(snake.problem.size)-1;A=snake.stamps[:]
		for(B,C)in enumerate(path,len(snake.route)):
			if B-A[C]<D:return False
			A[C]=B
		return True
	def _ways_round(snake,entrance):
		F,C=snake.problem.size,snake.route;D=_border(F)
		def G(border,first,walked):B=border.index(first);A=border[B:]+border[:B];C=_way_in(F,A[-2],A[-1]);return C and A[walked:]+C
		H=D,D[::-1]
		if C[-1]in D:
			for A in H:
				J,B=A.index(C[-1]),1
				while B<len(A)and C[-1-B]==A[J-B]:B+=1
				for E in range(B,0,-1):
					if entrance in(None,C[-E]):yield from filter(None,[G(A,C[-E],E)])
		for I in _approaches(snake,set(D),entrance):
			for A in H:
				if(K:=G(A,I[-1],1)):yield I+K
	def _border(size):A,B=list(range(size-1)),list(range(size-1,size*size-1,size));return A+B+[size*size-1-C for C in A+B]
	def _approaches(snake,border,entrance):
		F=len(snake.route)-needed_prefix(snake.problem.size);C=[[snake.route[-1]]];D={snake.route[-1]};E=0
		for B in C:
			for(G,A)in snake.problem.exits[B[-1]]:
				if A in D or snake.stamps[A]>F+len(B):continue
				D.add(A)
				if A not in border:C.append([*B,A])
				elif entrance in(None,A):
					yield[*B[1:],A]
					if(E:=E+1)==ENTRANCES or A==entrance:return
	def _way_in(size,before,last):
		B,C=divmod(last,size)
		for(F,G,D)in((B,C,size),(size-1-B,C,-size),(C,B,1),(size-1-C,B,-1)):
			if F==0 and 3<=G<size-3:A,E=last+2*D,before-last;H=[A+E,A+E+D,A+D,A];return[last+D,A,*H]
		return[]
@A('solutions.ahc063.rules')
def B():
	global greedy,parking,Snake,PARKING_ATTEMPTS,solve,park;__import__('gridbits.clock');from solutions.ahc063 import greedy,parking;__import__('solutions.ahc063.problem');from solutions.ahc063.snake import Snake;PARKING_ATTEMPTS=3
	def solve(problem,budget,random):
		if parking.is_possible(problem.size,len(problem.target)):
			A=park(problem,Snake(parking.reordered(problem)),budget,random)
			if A and(C:=solve(parking.interior(problem,A),budget,random)):return parking.whole_answer(problem,A,C)
		B=Snake(problem);return B.moves()if greedy.finish(B,budget,random)else None
	def park(problem,snake,budget,random):
		B=parking.needed_prefix(problem.size)
		for C in range(PARKING_ATTEMPTS):
			A=snake.copy()
			for C in greedy.paths_played(A,budget,random):
				if A.fits>=B and(D:=parking.park(problem,A)):return D
@A('solutions.ahc063.layer')
def B():
	global NamedTuple,np,Indices,NO_COLOUR,ONE,ZERO,Bytes,Floats,Tables,Words,byte,ones,OLDEST_STAMP,FIRST_STAMP,LAST_STAMP,WALL,HABITS,_NO_COLOUR,_COLOUR_STRIDE,_HABIT_RATES,States,Steps,Layer,starts,root,food_in,food_words,advance,_shed,_lower_stamps;from typing import NamedTuple;import numpy as np;from gridbits.beam import Indices;__import__('solutions.ahc063.snake');from solutions.ahc063.tables import NO_COLOUR,ONE,ZERO,Bytes,Floats,Tables,Words,byte,ones;OLDEST_STAMP,FIRST_STAMP,LAST_STAMP=9,204,250;WALL=byte(255);HABITS=3;_NO_COLOUR=byte(NO_COLOUR);_COLOUR_STRIDE=np.array(256);_HABIT_RATES=(2/np.maximum(np.arange(256),1)).astype(np.float32)
	class States(NamedTuple):boards:Bytes;bodies:Bytes;pose:Indices;length:Bytes;fits:Bytes;ahead:Bytes;trail:Bytes;trail_end:Bytes;layout:Words;settled:Words;hunger:Bytes;habits:Floats
	class Steps(NamedTuple):parent:Indices;pose:Indices;layout:Words;cell:Bytes;food:Bytes;kept:Bytes;right:Bytes;wanted:Bytes;traits:Bytes|None
	class Layer(NamedTuple):
		tables:Tables;turn:int;stamp:int;states:States
		def segment_cells(A,body_starts,segments):B=A.tables.countdown[-A.turn%A.tables.length:];return A.states.bodies.take(body_starts+B.take(segments))
	def starts(rows):return np.arange(0,rows.size,rows.shape[1])
	def root(tables,snake):
		C,B=len(snake.route)-1,len(snake.colours);F=np.array([[*snake.food,WALL]],np.uint8);D=np.zeros((1,2*tables.length+1),np.uint8)
		for E in reversed(range(B)):G=snake.route[C-E];F[0,G]=FIRST_STAMP-E;D[0,(C-E)%tables.length]=G
		D[0,tables.length:tables.length+B]=snake.colours;I=tables.layout_words.take(np.array(snake.food)*256+np.arange(tables.cells));H=I.sum(keepdims=True);J=(-tables.size,1,tables.size,-1).index(snake.route[-1]-snake.route[-2])
		def A(value):return np.array([value],np.uint8)
		K=States(boards=F,bodies=D,pose=np.array([snake.route[-1]*4+J]),length=A(B),fits=A(B),ahead=A(0),trail=A(0),trail_end=A(0),layout=H,settled=H,hunger=A(0),habits=np.zeros((HABITS,1),np.float32));return Layer(tables,C,FIRST_STAMP,K)
	def food_in(contents):return contents*ones(contents<_NO_COLOUR)
	def food_words(tables,colours,cells):A=tables.layout_words.take(colours*_COLOUR_STRIDE+cells);return A
	def advance(layer,steps):
		H,A,B,E=layer.tables,layer.states,steps.parent,steps.right;I,D=A.length.take(B),A.trail.take(B);D=(D-np.sign(D))*E;F=A.habits.take(B,axis=1)
		if steps.traits is not None:F+=(steps.traits-F)*_HABIT_RATES.take(I)
		C=States(boards=A.boards.take(B,axis=0),bodies=A.bodies.take(B,axis=0),pose=steps.pose,length=I+np.sign(steps.food),fits=A.fits.take(B)+E,ahead=A.ahead.take(B)+steps.wanted-E,trail=D,trail_end=A.trail_end.take(B),layout=steps.layout,settled=np.where(D,A.settled.take(B),steps.layout),hunger=(A.hunger.take(B)+ONE)*(ONE-E),habits=F);layer=Layer(H,layer.turn+1,layer.stamp+1,C);J=starts(C.bodies);C.bodies[:,layer.turn%H.length]=steps.cell;C.bodies.ravel()[H.length:][J+I]=steps.food;G=(steps.kept>ZERO).nonzero()[0]
		if len(G):_shed(layer,G,J.take(G),steps.kept.take(G))
		C.boards.ravel()[starts(C.boards)+steps.cell]=layer.stamp;return _lower_stamps(layer)if layer.stamp==LAST_STAMP else layer
	def _shed(layer,biters,body_starts,kept):H,A=layer.tables,layer.states;L,D=A.length.take(biters),A.fits.take(biters);B=(L-kept).astype(np.intp);E=np.add.accumulate(B)-B;F=body_starts.repeat(B);G=np.arange(len(F))+(kept-E).repeat(B);I=A.bodies.ravel()[H.length:].take(F+G);J=layer.segment_cells(F,G).astype(np.intp);A.boards.ravel()[(biters*A.boards.shape[1]).repeat(B)+J]=I;C=food_words(H,I,J);K=A.layout.take(biters);A.layout[biters]=K+np.add.reduceat(C,E);C*=G>=D.repeat(B);A.settled[biters]=K+np.add.reduceat(C,E);A.trail[biters]=D-kept;A.trail_end[biters]=layer.segment_cells(body_starts,D-ONE);A.length[biters]=A.fits[biters]=kept;A.ahead[biters]=A.hunger[biters]=ZERO
	def _lower_stamps(layer):B,A=LAST_STAMP-FIRST_STAMP,layer.states.boards;A[:]=(A-B)*ones(A>=OLDEST_STAMP+B)+food_in(A);A[:,layer.tables.outside]=WALL;return layer._replace(stamp=FIRST_STAMP)
@A('solutions.ahc063.network')
def B():
	global Path,NamedTuple,np,dense,read_weights,TABLES,Floats,BATCH,Network,trained;from pathlib import Path;from typing import NamedTuple;import numpy as np;from gridbits.network import dense;from gridbits.weights import read_weights;from solutions.ahc063.inputs import TABLES;from solutions.ahc063.tables import Floats;BATCH=384
	class Network(NamedTuple):
		from_state:Floats;from_move:Floats;from_first:Floats;from_second:Floats
		def judge(A,of_states,of_moves):
			C=of_states.shape[1];D=np.empty((3,C),np.float32)
			for E in range(0,C,BATCH):B=slice(E,E+BATCH);F=of_moves[:,:,B].transpose(1,0,2).astype(np.float32,order='C');G=A.from_state@of_states[:,B].astype(np.float32);H=dense(A.from_move,F,G);D[:,B]=A.from_second@dense(A.from_first,H)
			return D
	def trained():A=read_weights(onesrc_data.stream(np.load,Path('/onesrc/0/_/_/_/_/_/_/network.py').with_name('weights.npz')),TABLES);return Network(**A.matrices)
@A('solutions.ahc063.plan')
def B():
	global NamedTuple,np,effort,parking,Numbers,START_LENGTH,NARROWEST,WIDTHS,CAUTION,SPARE_LAYERS,SPARE_GROWTH,PARKING_MOVES,RULES_MOVES,ROUNDS,Plan,Stages,best_plan,_choices,_plan;from typing import NamedTuple;import numpy as np;__import__('gridbits.pacing');from solutions.ahc063 import effort,parking;from solutions.ahc063.effort import Numbers;from solutions.ahc063.problem import START_LENGTH;NARROWEST=40;WIDTHS=NARROWEST,20000;CAUTION=1.4;SPARE_LAYERS=16;SPARE_GROWTH=.003;PARKING_MOVES=6;RULES_MOVES=.09;ROUNDS=3
	class Plan(NamedTuple):parks:bool;layers_left:list[float];moves:float
	class Stages(NamedTuple):logs:list[Numbers];unsearched:int
	def best_plan(problem,pacer,coefficients):A=(_plan(B,pacer)for B in _choices(problem,coefficients));return min(A,key=lambda plan:plan.moves)
	def _choices(problem,coefficients):
		A,B,D=problem.size,problem.target,problem.gate is not None;E=[];C=0
		while True:
			F=coefficients@effort.terms(A,B,D);yield Stages([*E,F[:,START_LENGTH:]],C)
			if not parking.is_possible(A,len(B)):return
			G,B=parking.split(A,B);H=coefficients@effort.terms(A,G,gated=False);E.append(H[:,START_LENGTH:parking.needed_prefix(A)]);C+=2*parking.parked_length(A)+PARKING_MOVES;A,D=A-2,True
	def _plan(stages,pacer):
		E,F=np.concatenate(stages.logs,axis=1);C=START_LENGTH+stages.logs[-1].shape[1];G=SPARE_LAYERS*len(stages.logs)+SPARE_GROWTH*C**2;D=effort.USUAL_WIDTH
		for L in range(ROUNDS):A=np.exp(E+F*effort.narrowness(D));B=CAUTION*A.sum()+G;D=min(max(pacer.width(B),WIDTHS[0]),WIDTHS[1])
		H=max(0,B-pacer.layers(WIDTHS[0]));I=A.sum()+stages.unsearched+H*RULES_MOVES*C;J=np.concatenate([np.zeros(START_LENGTH+1),A.cumsum()]);K=B-CAUTION*J[:START_LENGTH+stages.logs[0].shape[1]+1];return Plan(len(stages.logs)>1,K.tolist(),I)
@A('solutions.ahc063.search')
def B():
	global NamedTuple,np,beam,Beam,GOLDEN,zobrist_keys,Describer,Description,advance,Floats,byte,CROWDING_UNIT,SAME_HEAD,SAME_PAST,SAME_FAR_PAST,PAST_TURNS,FAR_PAST_TURNS,PATIENCE,DETOUR_COST,MEMORY_BITS,_HEAD_KEYS,_MEMORY_SHIFT,_HEADING_MASK,Options,Search;from typing import NamedTuple;import numpy as np;from gridbits import beam;__import__('gridbits.beam');from gridbits.beam_search import Beam;from gridbits.hashing import GOLDEN,zobrist_keys;from solutions.ahc063.features import Describer,Description;from solutions.ahc063.layer import advance;__import__('solutions.ahc063.network');__import__('solutions.ahc063.problem');from solutions.ahc063.tables import Floats,byte;CROWDING_UNIT=.7;SAME_HEAD=.31;SAME_PAST=.14;SAME_FAR_PAST=.2;PAST_TURNS,FAR_PAST_TURNS=8,25;PATIENCE=12;DETOUR_COST=1.5;MEMORY_BITS=16;_HEAD_KEYS=zobrist_keys(256*4*2);_MEMORY_SHIFT=np.array(64-MEMORY_BITS,np.uint64);_HEADING_MASK=byte(3)
	class Options(NamedTuple):description:Description;scores:Floats
	class Search(Beam[Options]):
		def __init__(A,layer,network):super().__init__();A.layer=layer;A.network=network;A.longest_prefix=int(layer.states.fits.max());A.stalled=0;A._describer=Describer(layer.tables);A._held=np.zeros(1<<MEMORY_BITS,np.uint64)
		def weigh(B):A=B._describer.describe(B.layer);C=B.network.judge(A.of_states,A.of_moves);C+=A.progress;return Options(A,C.ravel())
		def finish(A,options):
			B=A.layer.tables.length-1
			if A.longest_prefix<B:return
			C=np.flatnonzero(options.description.right&(A.layer.states.fits==B))
			if len(C)==0:return
			D=options.description.steps(C[:1]);return[*A.history.moves_to(int(D.parent[0])),int(D.pose[0])%4]
		def leading_moves(A):return A.history.moves_to(int(A.layer.states.fits.argmax()))
		def choose(A,options,width):return A.shortlist(options,width)[0]
		def shortlist(G,options,width):
			E=options.description;B=E.allowed.view(np.bool_).ravel().nonzero()[0];H=E.pose+E.pose+E.dirty;C=(E.layout*GOLDEN+_HEAD_KEYS.take(H)).take(B);A=options.scores.take(B);D=beam.distinct(A,C);B,C=B.take(D),C.take(D);F=(C>>_MEMORY_SHIFT).view(np.int64);A=A.take(D)
			if len(B)>width:A-=(G._held.take(F)==C)*np.float32(DETOUR_COST);A-=G._crowding(B,A,H.take(B));D=beam.best(A,width);B,C,F=B.take(D),C.take(D),F.take(D);A=A.take(D)
			G._held[F]=C;return B,A
		def advance(A,options,chosen):return A.take(options.description.steps(chosen))
		def take(A,steps):A.layer=advance(A.layer,steps);B=int(np.maximum.reduce(A.layer.states.fits));A.stalled=0 if B>A.longest_prefix else A.stalled+1;A.longest_prefix=max(A.longest_prefix,B);return steps.parent,steps.pose.astype(np.uint8)&_HEADING_MASK
		def _crowding(B,moves,scores,heads):
			A=B.layer;C=A.tables.length
			def D(turns):B=(A.turn-min(turns,A.turn,C-1))%C;return A.states.bodies[:,B].take(moves,mode='wrap')
			E=B.stalled**2/(B.stalled**2+PATIENCE**2);F=(heads,SAME_HEAD+(1-SAME_HEAD-SAME_PAST-SAME_FAR_PAST)*E),(D(PAST_TURNS),SAME_PAST),(D(FAR_PAST_TURNS),SAME_FAR_PAST);return beam.crowding(scores,F,CROWDING_UNIT)
@A('solutions.ahc063.snake')
def B():
	global START_LENGTH,STEPS,NEVER,Snake;from solutions.ahc063.problem import START_LENGTH,STEPS;NEVER=-1000
	class Snake:
		__slots__='colours','fits','food','problem','route','stamps'
		def __init__(A,problem):
			A.problem=problem;A.food=problem.food[:];A.route=problem.start[:];A.stamps=[NEVER]*len(A.food)
			for(B,C)in enumerate(A.route):A.stamps[C]=B
			A.colours=problem.target[:START_LENGTH];A.fits=START_LENGTH
		def copy(B):A=Snake.__new__(Snake);A.problem,A.fits=B.problem,B.fits;A.food,A.colours=B.food[:],B.colours[:];A.route,A.stamps=B.route[:],B.stamps[:];return A
		def is_dirty(A):return A.fits<len(A.colours)
		def is_perfect(A):return A.fits==len(A.problem.target)
		def enter(A,cell):
			C,B=A.route,A.colours;E=len(C)-A.stamps[cell];A.stamps[cell]=len(C);C.append(cell)
			if(F:=A.food[cell]):
				A.food[cell]=0
				if A.fits==len(B)and F==A.problem.target[A.fits]:A.fits+=1
				B.append(F)
			elif E<=len(B)-2:
				D=E+1
				for G in range(D,len(B)):A.food[C[-1-G]]=B[G]
				del B[D:];H=[C[-1-I]for I in range(D,A.fits)];A.fits=min(A.fits,D);return H
			return[]
		def play(A,moves):
			for B in moves:C,D=STEPS[B];A.enter(A.route[-1]+C*A.problem.size+D)
		def moves(B):D=B.problem.size;E={F*D+G:C for(C,(F,G))in enumerate(STEPS)};A=B.route[START_LENGTH-1:];return[E[A[C+1]-A[C]]for C in range(len(A)-1)]
@A('solutions.ahc063.strides')
def B():
	global Pacer,MOST_GLANCES,Glances,Search,LAYER_OVERHEAD,GLANCE_OVERHEAD,GLANCE_SHARE,GROWTH,STRIDE_WORTH,STRIDES,LOADS,StridePacer,StridingSearch;__import__('gridbits.beam');__import__('gridbits.clock');from gridbits.pacing import Pacer;from solutions.ahc063.glance import MOST_GLANCES,Glances;__import__('solutions.ahc063.layer');__import__('solutions.ahc063.network');from solutions.ahc063.search import Search;__import__('solutions.ahc063.tables');LAYER_OVERHEAD,GLANCE_OVERHEAD,GLANCE_SHARE=330,105,.16;GROWTH=1.5;STRIDE_WORTH=.8;STRIDES=range(1,MOST_GLANCES+2);LOADS={A:GROWTH**(A-1)+GLANCE_SHARE*sum(GROWTH**B for B in range(A-1))for A in STRIDES}
	class StridePacer(Pacer):
		def __init__(A,budget):super().__init__(budget,LAYER_OVERHEAD);A._glanced=.0
		def record_glance(A,states):A._glanced+=GLANCE_OVERHEAD+GLANCE_SHARE*states
		def record(A,states):super().record(states+int(A._glanced));A._glanced=0
		def stride(A,layers):return max(reversed(STRIDES),key=lambda each:A.width_at(layers,each)*STRIDE_WORTH**each)
		def width(A,layers):return A.width_at(layers,A.stride(layers))
		def width_at(B,layers,stride):A=super().width(layers/stride)-(stride-1)*GLANCE_OVERHEAD;return max(0,int(A/LOADS[stride]))
		def layers(A,width):return max(A._layers_at(width,B)for B in STRIDES)
		def _layers_at(B,width,stride):A=int(width*LOADS[stride])+(stride-1)*GLANCE_OVERHEAD;return stride*super().layers(A)
	class StridingSearch(Search):
		def __init__(A,layer,network,pacer):super().__init__(layer,network);A._pacer=pacer;A._stride=1;A._room=1
		def pace(A,pacer,layers):A._stride=A._pacer.stride(layers);return A._pacer.width_at(layers,A._stride)
		def choose(A,options,width):A._room=width;B,A._scores=A.shortlist(options,width);return B
		def play(A,options,chosen):
			super().play(options,chosen)
			if A._stride==1:return
			B=Glances(options.description.prospects,chosen,A._scores)
			for C in range(1,A._stride):
				A._pacer.record_glance(A.width)
				if not(D:=B.steps(A.layer,int(A._room*GROWTH**C))):return
				A.note_layer(*A.take(D))
@A('solutions.ahc063.sweep')
def B():
	global DOWN,RIGHT,START_LENGTH,UP,sweep;from solutions.ahc063.problem import DOWN,RIGHT,START_LENGTH,UP
	def sweep(size):
		A=[DOWN]*(size-START_LENGTH)
		for B in range(1,size):A+=[RIGHT]+[UP if B%2 else DOWN]*(size-1)
		return A
@A('solutions.ahc063.tables')
def B():
	global np,NDArray,zobrist_keys,OFFSETS,TURNS,STEPS,Bytes,Floats,Words,MOST_COLOURS,NO_COLOUR,FORESIGHT,HASH_SHIFT,SUMS_MASK,byte,ones,ZERO,ONE,Tables,_layout_words,unpack;import numpy as np;from numpy.typing import NDArray;__import__('gridbits.beam');from gridbits.hashing import zobrist_keys;from solutions.ahc063.paths import OFFSETS,TURNS;from solutions.ahc063.problem import STEPS;Bytes=NDArray[np.uint8];Floats=NDArray[np.float32];Words=NDArray[np.uint64];MOST_COLOURS=7;NO_COLOUR=8;FORESIGHT=5;HASH_SHIFT=55;SUMS_MASK=np.array((1<<HASH_SHIFT)-1,np.uint64)
	def byte(value):return np.array(value,np.uint8)
	def ones(truths):return truths.view(np.uint8)
	ZERO,ONE=byte(0),byte(1)
	class Tables:
		def __init__(A,problem):A.size=B=problem.size;A.outside=A.cells=B*B;A.colours=problem.colours;A.gate=problem.gate;A.length=E=len(problem.target);A.target=np.full(256+FORESIGHT,NO_COLOUR,np.uint8);A.target[:E]=problem.target;A.coming=np.array([A.target[O:O+256]for O in range(FORESIGHT)]);A.countdown=-np.arange(2*E)%E;C,D=np.divmod(np.arange(A.cells),B);F=np.minimum(C,B-1-C),np.minimum(D,B-1-D);A.layout_words=_layout_words(B,C,D,F);I=abs(C[:,None]-C)+abs(D[:,None]-D);P=np.where(I>0,I*B+F[0]+F[1],4*A.cells);J=(-P).astype(np.int16).argsort(kind='stable').astype(np.uint8);A.by_nearness=J;A.nearness=np.zeros((A.cells,A.cells+1),np.uint8);A.nearness[:,:-1]=J.argsort(kind='stable');K,L=np.array(STEPS).T[:,:,None];M,N=np.array(OFFSETS).T;G=C[:,None,None]+M*K+N*L;H=D[:,None,None]+M*L-N*K;Q=(np.minimum(G,H)>=0)&(np.maximum(G,H)<B);R=np.where(Q,G*B+H,A.outside);A.windows=R.reshape(-1,len(OFFSETS)).astype(np.int32);A.next_cells=A.windows[:,:3].T.astype(np.intp,order='C');S=(np.arange(len(A.windows))+np.array(TURNS)[:,None])%4;A.next_poses=A.next_cells%A.cells*4+S
	def _layout_words(size,row,column,inward):B=(inward[0]==0).astype(int)+(inward[1]==0);C=(row-size//2)**2+(column-size//2)**2;D=row|column<<16|C<<32|B<<48;A=zobrist_keys((MOST_COLOURS+1)*256).reshape(-1,256)<<np.uint64(HASH_SHIFT);A[:,:size*size]|=D.astype(np.uint64);A[0]=0;return A.ravel()
	def unpack(layouts):A=(layouts&SUMS_MASK).astype('<u8',copy=False).view('<u2');return A.reshape(-1,4).T.astype(np.float32,order='C')
@A('gridbits.weights')
def B():
	global json,math,zip_longest,NamedTuple,np,VERSION,Feature,Weights,read_weights,_check_features;import json,math;from itertools import zip_longest;from typing import NamedTuple;import numpy as np;VERSION=1
	class Feature(NamedTuple):name:'str';scale:'float';meaning:'str'
	class Weights(NamedTuple):matrices:'dict[str, NDArray[np.float32]]';command:'str'
	def read_weights(archive,features):
		with archive:
			if set(archive.files)!={'index','values'}:raise ValueError(f'not a file of weights: its arrays are {archive.files}')
			A,H=json.loads(archive['index'].tobytes()),archive['values']
		if A['version']!=VERSION:raise ValueError(f'the weights are in format {A["version"]}, not {VERSION}')
		_check_features(A['features'],features);E,B={},0
		for(I,F,C)in A['matrices']:G=np.frombuffer(H,'<f4'if C is None else'i1',math.prod(F),B);B+=G.nbytes;D=G.astype(np.float32).reshape(F);E[I]=D if C is None else D*abs(D)*np.float32(C)
		return Weights(E,A['command'])
	def _check_features(trained,features):
		for A in{**trained,**features}:
			E=[[D.name,D.scale]for D in features.get(A,())]
			for(F,(B,C))in enumerate(zip_longest(trained.get(A,()),E)):
				if B!=C:raise ValueError(f'the weights were trained on other features: input {F} of {A!r} is {B or"missing"} in the file and {C or"missing"} in the code')
@A('gridbits.beam')
def B():
	global np,NDArray,Indices,SLOTS_PER_CANDIDATE,best,distinct,crowding,History;import numpy as np;from numpy.typing import NDArray;Indices=NDArray[np.intp];SLOTS_PER_CANDIDATE=4
	def best(scores,count):
		B=len(scores)-count
		if B<=0:return np.arange(len(scores))
		C=np.partition(scores,B)[B];A=(scores>=C).nonzero()[0]
		if len(A)>count:D=(scores.take(A)==C).nonzero()[0];A=np.delete(A,D[count-len(A):])
		return A
	def distinct(scores,hashes):B=(len(scores)*SLOTS_PER_CANDIDATE).bit_length()or 1;A=(hashes>>np.uint64(64-B)).view(np.int64);C=np.empty(1<<B,scores.dtype);C[A]=scores;np.maximum.at(C,A,scores);D=(C.take(A)==scores).nonzero()[0];E=np.empty(1<<B,np.int32);E[A.take(D)]=D;F=E.take(A);G=(F==np.arange(len(scores)))|(hashes.take(F)!=hashes);return G.nonzero()[0]
	def crowding(scores,groupings,unit):
		C=np.exp((scores-scores.max())/np.float32(unit)).astype(np.float64);A=np.zeros(len(scores),np.float32)
		for(D,E)in groupings:B=D.astype(np.intp);F=np.bincount(B,C).astype(np.float32)+np.float32(1e-30);A+=(np.log(F)*np.float32(E*unit)).take(B)
		return A
	class History:
		def __init__(A):A._layers=[]
		def __len__(A):return len(A._layers)
		def record(A,parents,moves):A._layers.append((parents.astype(np.int32),moves))
		def moves_to(B,state):
			A=[]
			for(C,D)in reversed(B._layers):A.append(int(D[state]));state=C[state]
			return A[::-1]
@A('gridbits.network')
def B():
	global np,_ZEROS,relu,dense;import numpy as np;_ZEROS=np.zeros(1<<20,np.float32)
	def relu(sums,bias=None):
		if bias is not None:sums+=bias
		A=_ZEROS[:sums.size].reshape(sums.shape)if sums.size<=_ZEROS.size else 0;return np.maximum(sums,A,out=sums)
	def dense(matrix,inputs,bias=None):return relu(matrix@inputs,bias)
@A('solutions.ahc063.inputs')
def B():global Feature,FAR,OF_STATES,OF_MOVES,TABLES;from gridbits.weights import Feature;FAR=24;OF_STATES=Feature('one',1,'the constant 1, whose weights are the biases'),Feature('size',1,"the board's side"),Feature('colours',1,'the number of colours'),Feature('goal',1,'the prefix plus the trail, capped'),Feature('to_go',1,"the target's length less the goal, capped"),Feature('first_supply',1,'the foods left of the next colour, capped'),Feature('second_supply',1,'the same for the colour after it'),Feature('goal_in_sides',1,'the goal over the side, rounded down'),Feature('to_go_in_half_sides',1,'the foods to go over half the side, rounded down'),Feature('was_dirty',1,'1 if the snake holds wrong food'),Feature('wrong_foods',1,'how many it holds'),Feature('ahead',1,'how many of those continue the target, in order'),Feature('retracing',1,'1 if there is a trail'),Feature('trail',1,'its length, capped'),Feature('hunger',1,'the moves since the last correct meal or bite, capped'),Feature('spread',8,"the standard deviation of the foods' places"),Feature('origin_to_first',1,'a distance'),Feature('first_to_second',1,'a distance'),Feature('second_to_third',1,'a distance'),Feature('first_to_far_tail',1,'a distance'),Feature('first_to_centroid',1,'a distance'),Feature('landing_to_centroid',1,'a distance'),Feature('waist_to_centroid',1,'a distance'),Feature('first_depth',1,'the depth of the first meal'),Feature('landing_depth',1,'the depth of the landing'),Feature('usual_depth',16,'the running mean of `depth` along the body'),Feature('usual_blocked_beside',64,'the same for `blocked_beside`'),Feature('usual_food_around',8,'the same for `food_around`');OF_MOVES=Feature('right',1,'1 if the move extends the prefix'),Feature('wanted',1,'1 if it does, or adds to `ahead`'),Feature('depth',1,'the depth of the cell that it enters'),Feature('blocked_beside',1,'the walls and body beside it'),Feature('food_around',1,'the foods around it'),Feature('blocked_around',1,'the walls and body around it'),Feature('food_beside',1,'the foods beside it'),Feature('wrong',1,'1 if it eats wrong food'),Feature('bite',1,'1 if it bites'),Feature('dirty',1,'1 if the snake is dirty afterwards'),Feature('trail_laid',1,'the correct segments that its bite drops'),Feature('trail_followed',1,'1 if it retraces'),Feature('trail_given_up',1,'the length of the trail that it leaves'),Feature('straight',1,'1 if it does not turn'),Feature('on_border',1,'1 if its cell touches a wall'),Feature('best_run_2',1,'the worth of its best run of 2 moves, or 0'),Feature('best_run_3',1,'the same for 3 moves'),Feature('best_run_4',1,'the same for 4 moves'),Feature('best_run_5',1,'the same for 5 moves'),Feature('best_meal_run',1,'the same for the runs of 5 that can eat on a sixth move'),Feature('runs_4',1,'the number of its runs of 4 moves'),Feature('runs_5',1,'how many of those lead to a run of 5'),Feature('meal_runs',1,'how many of those lead to a meal on the sixth move'),Feature('runs_4_worth',1/2,'the total worth of the runs of 4, each rounded down'),Feature('runs_5_worth',1/2,'the same for the best run of 5 that each leads to'),Feature('meal_runs_worth',1/2,'the same for the best that can eat on a sixth move'),Feature('bite_beside',1,'the moves to bite beside it and retrace, capped'),Feature('bite_around',1,'the same for the cheapest bite around it'),Feature('dirty_to_near_tail',1,'`to_near_tail` if dirty afterwards, else 0'),Feature('to_first',1,'the distance from its cell; 0 if dirty, biting or retracing'),Feature('to_second',1,'likewise'),Feature('to_near_tail',1,'the distance from its cell'),Feature('to_far_tail',1,'the distance from its cell'),Feature('to_waist',1,'the distance from its cell'),Feature('to_centroid',1,'the distance from its cell');TABLES={'states':OF_STATES,'moves':OF_MOVES}
@A('gridbits.pacing')
def B():
	global FORGETTING,ENDLESS,Pacer;__import__('gridbits.clock');FORGETTING=.95;ENDLESS=1e18
	class Pacer:
		def __init__(A,budget,overhead):A.budget=budget;A._overhead=overhead;A._last_reading=budget.used();A._cost=A._work=.0
		def resume(A):A._last_reading=A.budget.used()
		def record(A,states):B=states+A._overhead;A.budget.spend(B);C=A.budget.used();A._cost=A._cost*FORGETTING+C-A._last_reading;A._work=A._work*FORGETTING+B;A._last_reading=C
		def width(A,layers):return max(0,int(A._work_left()/layers)-A._overhead)
		def layers(A,width):return max(0,int(A._work_left()/(width+A._overhead)))
		def _work_left(A):
			if A._cost<=0:return 0
			return min(A.budget.left()*A._work/A._cost,ENDLESS)
@A('gridbits.beam_search')
def B():
	global Generic,TypeVar,History,Options,Beam;from typing import Generic,TypeVar;from gridbits.beam import History;__import__('gridbits.clock');__import__('gridbits.hashing');__import__('gridbits.pacing');Options=TypeVar('Options')
	class Beam(Generic[Options]):
		def __init__(A):A.history=History();A.width=1;A.states_weighed=0
		def weigh(A):raise NotImplementedError
		def choose(A,options,width):raise NotImplementedError
		def advance(A,options,chosen):raise NotImplementedError
		def pace(A,pacer,layers):return pacer.width(layers)
		def play(A,options,chosen):A.note_layer(*A.advance(options,chosen))
		def note_layer(A,parents,moves):A.history.record(parents,moves);A.width=len(parents)
		def run(A,pacer,goal,layers_left,widths,reserve=0):
			D,E=widths;pacer.resume()
			while pacer.budget.left()>reserve:
				B=A.weigh();A.states_weighed+=A.width;pacer.record(A.width)
				if(F:=goal(B))is not None:return F
				if not(G:=layers_left()):break
				C=A.choose(B,min(max(A.pace(pacer,G),D),E))
				if len(C)==0:break
				A.play(B,C)
@A('gridbits.hashing')
def B():
	global np,GOLDEN,scramble,zobrist_keys;import numpy as np;GOLDEN=np.uint64(0x9e3779b97f4a7c15)
	def scramble(values):return values.astype(np.uint64)*GOLDEN
	def zobrist_keys(count):
		A=scramble(np.arange(1,count+1))
		for(B,C)in((30,0xbf58476d1ce4e5b9),(27,0x94d049bb133111eb)):A=(A^A>>np.uint64(B))*np.uint64(C)
		return A^A>>np.uint64(31)
@A('solutions.ahc063.features')
def B():
	global NamedTuple,np,Indices,windows,FAR,OF_STATES,HABITS,Steps,food_words,starts,Movers,outcomes,Progress,MEALS,Scanner,ONE,ZERO,Bytes,Floats,Words,byte,ones,FIRST,SECOND,THIRD,LANDING,NEAR_TAIL,FAR_TAIL,WAIST,CENTROID,ORIGIN,MOVES,SPANS,AIMS,_FROM,_TO,_FITS,_SEGMENTS,_HABIT_SCALES,_TURN_BITS,_OUTCOMES,Description,Describer,_goal_features;from typing import NamedTuple;import numpy as np;from gridbits.beam import Indices;from solutions.ahc063 import window as windows;from solutions.ahc063.inputs import FAR,OF_STATES;from solutions.ahc063.layer import HABITS,Steps,food_words,starts;from solutions.ahc063.outcomes import Movers,outcomes;from solutions.ahc063.progress import Progress;from solutions.ahc063.scan import MEALS,Scanner;from solutions.ahc063.tables import ONE,ZERO,Bytes,Floats,Words,byte,ones;FIRST,SECOND,THIRD,LANDING,NEAR_TAIL,FAR_TAIL,WAIST,CENTROID,ORIGIN,MOVES=range(10);SPANS=[(ORIGIN,FIRST),(FIRST,SECOND),(SECOND,THIRD),(FIRST,FAR_TAIL),(FIRST,CENTROID),(LANDING,CENTROID),(WAIST,CENTROID)];AIMS=[FIRST,SECOND,NEAR_TAIL,FAR_TAIL,WAIST,CENTROID];_FROM,_TO=np.array(SPANS+[(MOVES+B,A)for A in AIMS for B in range(3)]).T.copy();_FITS=np.arange(256);_SEGMENTS=np.array([_FITS-2,_FITS-4,_FITS-np.minimum(_FITS//2,10),_FITS//2]);_HABIT_SCALES=np.array([[A.scale]for A in OF_STATES[-HABITS:]],np.float32);_TURN_BITS=np.array(2);_OUTCOMES=3
	class Description(NamedTuple):
		progress:Floats;of_states:Bytes;by_move:Bytes;pose:Indices;layout:Words;allowed:Bytes;right:Bytes;dirty:Bytes;prospects:Bytes
		@property
		def of_moves(A):return A.by_move[_OUTCOMES:]
		def steps(A,moves):B=len(A.progress);C=A.by_move[:_OUTCOMES+2+HABITS].reshape(-1,3*B).take(moves,axis=1);D,E,F,G,H=C[:-HABITS];I=moves-moves//B*B;J,K=A.pose.take(moves),A.layout.take(moves);return Steps(I,J,K,D,E,F,G,H,C[-HABITS:])
	class Describer:
		def __init__(A,tables):A._scanner,A._progress=Scanner(tables),Progress(tables);A._size,A._last_line=byte(tables.size),byte(tables.size-1);A._by_goal=_goal_features(tables)
		def describe(F,layer):B,A=layer.tables,layer.states;C=len(A.pose);J=A.length-A.fits;G,K=ones(J>ZERO),ones(A.trail>ZERO);L=(A.fits+A.trail).astype(np.intp);h,i,j=F._progress.measure(A,L);Q=layer.segment_cells(starts(A.bodies),_SEGMENTS.take(A.fits,axis=1));M=A.bodies[:,layer.turn%B.length];R=M+(Q[0]-M)*G+(A.trail_end-M)*K;S,k=F._scanner.scan(layer,R,B.coming[:MEALS].take(L,axis=1));T=B.next_poses.take(A.pose,axis=1);U=T>>_TURN_BITS;N=U.astype(np.uint8);l=np.concatenate([k,Q,(j,R),N]);O,V,m=F._measure(l);D=windows.window_of(layer,S);W=B.coming.take(A.fits+A.ahead,axis=1);X,Y=windows.surroundings(D);*n,o=windows.clean_runs(D,W);p=[A.fits,A.trail,J,G,K,W[0]];Z,q,r,a,b,s=np.array(p)[:,None].repeat(3,axis=1);t,P,E=S[:3],D.food[:3],D.blocked[:3];u=Movers(Z,r,a,s);c,H,v,d,w=outcomes(layer,u,N,t,P,E);I=(a|d)&~E;e=O[len(SPANS):].reshape(-1,3,C);e[:2]*=ONE-(I|E|b);f=np.zeros((3,C),np.uint8);f[1]=ONE;g=np.full((2,3,C),FAR,np.uint8);x=[N,P,c,H,v,V[MOVES:],X[0],Y[1],Y[0],X[1],d,E,I,Z*E-c,H&b,q*(ONE-H),f,ones(m==ZERO),*n,np.minimum(windows.cheapest_bites(layer,D),g).reshape(-1,C),e[2]*I,O[len(SPANS):]];y=np.minimum((A.trail,A.hunger),g[0,:2]);z=[F._by_goal.take(L,axis=1),(G,J,A.ahead,K),y,i[None],O[:len(SPANS)],V[FIRST:LANDING+1:LANDING],(A.habits*_HABIT_SCALES).astype(np.uint8)];return Description(progress=h,of_states=np.concatenate(z),by_move=np.concatenate(x).reshape(-1,3,C),pose=T,layout=A.layout-food_words(B,P,U),allowed=w,right=H,dirty=I,prospects=o*(ONE-G))
		def _measure(A,places):C=places//A._size;B=np.array([C,places-C*A._size]);D=B.view(np.int8);I=D.take(_FROM,axis=1)-D.take(_TO,axis=1);E=np.abs(I).view(np.uint8);F=np.minimum(B,A._last_line-B);G,H=F[0],F[1];return E[0]+E[1],G+H,np.minimum(G[MOVES:],H[MOVES:])
	def _goal_features(tables):B,A=tables.size,np.arange(tables.length+1);C,D=tables.target[:tables.length+2],tables.length-A;E=np.triu(C[:,None]==C).sum(axis=1)*(np.arange(len(C))<A[-1]);F=np.outer([1,B,tables.colours],np.ones_like(A));G=np.minimum([A,D,E[:-1],E[1:]],FAR);return np.array([*F,*G,A//B,D//(B//2)],np.uint8)
@A('solutions.ahc063.glance')
def B():
	global np,beam,Steps,food_in,food_words,starts,Movers,outcomes,ONE,byte,ones,MOST_GLANCES,MISSED_MEAL,MEAL,WRONG_FOOD,CLEAN_BITE,DIRTY_BITE,TRAIL_LAID,TRAIL_LEFT,LOST_PROSPECT,NO_PROSPECT,_doubts_by_kind,_DOUBTS,_WORTHS,_HOPES,_TRAIL_LAID,_TRAIL_LEFT,Glances;import numpy as np;from gridbits import beam;__import__('gridbits.beam');from solutions.ahc063.layer import Steps,food_in,food_words,starts;from solutions.ahc063.outcomes import Movers,outcomes;from solutions.ahc063.tables import ONE,byte,ones;MOST_GLANCES=3;MISSED_MEAL=.32;MEAL=.22;WRONG_FOOD=.7;CLEAN_BITE=-.2;DIRTY_BITE=-.5;TRAIL_LAID=.2;TRAIL_LEFT=.2;LOST_PROSPECT=.4;NO_PROSPECT=.15
	def _doubts_by_kind():A,C,B,D,E=np.arange(32)>>np.arange(5)[:,None]&1;F=MISSED_MEAL*(D-A)-MEAL*A+WRONG_FOOD*C;return np.array(np.where(E,DIRTY_BITE*B,F+CLEAN_BITE*B),np.float32)
	_DOUBTS=_doubts_by_kind();_WORTHS=np.arange(256,dtype=np.float32);_HOPES=LOST_PROSPECT*np.log2(np.maximum(_WORTHS,1))-np.float32(NO_PROSPECT)*(_WORTHS==0);_TRAIL_LAID,_TRAIL_LEFT=np.array(TRAIL_LAID,np.float32),np.array(TRAIL_LEFT,np.float32)
	class Glances:
		def __init__(A,prospects,moves,scores):A._prospects,A._paths=prospects,moves;A._path_count=3*prospects.shape[1];A._standings=scores-A._hopes(moves)
		def steps(H,layer,width):
			D,A=layer.tables,layer.states;I=D.next_cells.take(A.pose,axis=1);G=A.boards.take(I+starts(A.boards));E,F=I.astype(np.uint8),food_in(G);J=ones(G>=byte(layer.stamp+3)-A.length);K=A.length-A.fits;L=np.sign(K);N=D.target.take(A.fits+A.ahead);O=Movers(A.fits,K,L,N);B=outcomes(layer,O,E,G,F,J);C=B.allowed.view(np.bool_).ravel().nonzero()[0]
			if len(C)==0 or((A.fits+ONE)*B.right).max()==D.length:return
			C=H._best(C,H._doubts(A,L,J,B),width);M=C%len(A.pose);P=np.array([E,F,B.kept,B.right,B.wanted]);E,F,Q,R,S=P.reshape(5,-1).take(C,axis=1);T=D.next_poses.take(A.pose,axis=1).take(C);U=A.layout.take(M)-food_words(D,F,E);return Steps(M,T,U,E,F,Q,R,S,None)
		@staticmethod
		def _doubts(states,dirty,bite,does):
			B=dirty+dirty+np.bitwise_or.reduce(does.wanted)
			for C in(bite,does.wrong,does.wanted):B=B+B+C
			A=_DOUBTS.take(B);A+=(states.fits*bite-does.kept)*_TRAIL_LAID;A+=states.trail*(ONE-does.right)*_TRAIL_LEFT;return A
		def _best(A,moves,doubts,width):E,A._path_count=A._path_count,3*A._path_count;C=(A._paths+np.arange(0,A._path_count,E)[:,None]).take(moves);D=(A._standings-doubts).take(moves);B=beam.best(D+A._hopes(C),width);A._paths,A._standings=C.take(B),D.take(B);return moves.take(B)
		def _hopes(A,paths):B=np.maximum.reduce(A._prospects.reshape(-1,A._path_count));C=_HOPES.take(B.take(paths));return C
@A('solutions.ahc063.paths')
def B():
	global STEPS,DEPTH,NEAR_DEPTH,TURNS,_HEAD,_NECK,_all_paths,_PATHS,_INDEX,OFFSETS,PATH_ENDS,AROUND;from solutions.ahc063.problem import STEPS;DEPTH=6;NEAR_DEPTH=4;TURNS=3,0,1;_HEAD,_NECK=(0,0),(-1,0)
	def _all_paths():
		A=[((_NECK,_HEAD),0)];D=[]
		for G in range(DEPTH):A=[((*B,(B[-1][0]-STEPS[C][0],B[-1][1]+STEPS[C][1])),C)for E in TURNS for(B,F)in A for C in[(F+E)%4]];D.append([B for(B,C)in A])
		return D
	_PATHS=_all_paths();_INDEX={B:A for(A,B)in enumerate(dict.fromkeys(B[-1]for A in _PATHS for B in A))};OFFSETS=list(_INDEX);PATH_ENDS=[[_INDEX[_HEAD if A[-1]in A[:-1]else A[-1]]for A in B]for B in _PATHS];AROUND=[[*dict.fromkeys(_INDEX[C[-1]]for B in _PATHS[1:NEAR_DEPTH]for C in B[A::3])]for A in range(3)]
@A('solutions.ahc063.window')
def B():
	global math,NamedTuple,np,food_in,AROUND,OFFSETS,PATH_ENDS,FORESIGHT,ONE,ZERO,Bytes,byte,ones,BLOCK,BESIDE,_DISTANCE,_MEAL_BITS,_PATH_ENDS,_CHOICES,_NUMBERS,_LAST_CHOICES,_LAST_CHOICE,_TWO,_AROUND,_NEAR,_AROUND_TWICE,Window,window_of,clean_runs,_play_paths,surroundings,cheapest_bites,_total;import math;from typing import NamedTuple;import numpy as np;from solutions.ahc063.layer import food_in;from solutions.ahc063.paths import AROUND,OFFSETS,PATH_ENDS;from solutions.ahc063.tables import FORESIGHT,ONE,ZERO,Bytes,byte,ones;BLOCK=1500;BESIDE=3;_DISTANCE=np.abs(OFFSETS).sum(axis=1).astype(np.uint8)[:,None];_MEAL_BITS=(1<<np.arange(FORESIGHT,dtype=np.uint8))[:,None,None];_PATH_ENDS=[np.array(A).reshape(3,-1)for A in PATH_ENDS[1:-1]];_CHOICES=[tuple(sorted(A))for A in np.reshape(PATH_ENDS[-1],(3,-1)).T.tolist()];_NUMBERS={B:A for(A,B)in enumerate(dict.fromkeys(_CHOICES))};_LAST_CHOICES=np.array(list(_NUMBERS)).T.copy();_LAST_CHOICE=np.array([_NUMBERS[A]for A in _CHOICES]).reshape(3,-1);_TWO=byte(2);_AROUND=np.array(AROUND).T.copy();_NEAR=int(_AROUND.max())+1;_AROUND_TWICE=np.stack([_AROUND,_AROUND+len(OFFSETS)],axis=1)
	class Window(NamedTuple):content:Bytes;food:Bytes;is_food:Bytes;blocked:Bytes
	def window_of(layer,content):A=food_in(content);B=ones(content>=_DISTANCE+(byte(layer.stamp+2)-layer.states.length));return Window(content,A,ones(A>ZERO),B)
	def clean_runs(window,coming):
		A=coming.shape[1]
		if A<=BLOCK:return _play_paths(window,coming)
		B=math.ceil(A/math.ceil(A/BLOCK));D=[slice(C,C+B)for C in range(0,A,B)];E=[_play_paths(Window._make(F[:,C]for F in window),coming[:,C])for C in D];return[np.concatenate(C,axis=1)for C in zip(*E,strict=True)]
	def _play_paths(window,coming):
		B=coming.shape[1];E=ones(window.food==coming[:,None]);E*=_MEAL_BITS;F=np.bitwise_or.reduce(E);D=F+F;D|=(window.is_food|window.blocked)-ONE;J=window.is_food+ONE;G=[J[:3]&D[:3]]
		for K in _PATH_ENDS:C=J.take(K,axis=0);C*=G[-1].reshape(-1,B);C&=D.take(K,axis=0);G.append(C)
		P,L,M,N,H=G;I=np.bitwise_or.reduce(F.take(_LAST_CHOICES,axis=0)).take(_LAST_CHOICE,axis=0);I&=H;A=np.empty((3,*H.shape[1:]),np.uint8);A[0]=N.reshape(-1,B);np.maximum.reduce(H,out=A[1]);np.maximum.reduce(I,out=A[2]);O=np.maximum(A[1],A[2]+A[2]);A=A.reshape(3,-1,3,B);return[np.maximum.reduce(L),np.maximum.reduce(M.reshape(-1,3,B)),np.maximum.reduce(A,axis=1).reshape(-1,B),_total(ones(A>ZERO),axis=1).reshape(-1,B),_total(A//_TWO,axis=1).reshape(-1,B),O]
	def surroundings(window):A=np.concatenate([window.blocked,window.is_food]).take(_AROUND_TWICE,axis=0);return _total(A[:BESIDE]),_total(A)
	def cheapest_bites(layer,window):B=layer.states.fits-ONE;A=byte(layer.stamp)-window.content[:_NEAR];A*=ones(A<=B-_DISTANCE[:_NEAR]);C=A.take(_AROUND,axis=0);D=B-np.array([np.maximum.reduce(C[:BESIDE]),np.maximum.reduce(C)]);return D
	def _total(rows,axis=0):A=np.add.reduce(rows,axis,dtype=np.uint8);return A
@A('solutions.ahc063.outcomes')
def B():
	global NamedTuple,np,WALL,Bytes,byte,ones,MOST_WRONG,Movers,Outcomes,outcomes;from typing import NamedTuple;import numpy as np;from solutions.ahc063.layer import WALL;from solutions.ahc063.tables import Bytes,byte,ones;MOST_WRONG=byte(21)
	class Movers(NamedTuple):fits:Bytes;wrong_foods:Bytes;is_dirty:Bytes;wanted_colour:Bytes
	class Outcomes(NamedTuple):kept:Bytes;right:Bytes;wanted:Bytes;wrong:Bytes;allowed:Bytes
	def outcomes(layer,movers,cell,content,food,bite):
		A,C=layer.tables,movers.fits;D=ones(food==movers.wanted_colour);E=D&~movers.is_dirty;F=np.sign(food)-E;G=(byte(layer.stamp+2)-content)*bite;B=(content!=WALL)&(G<=C)&(movers.wrong_foods+F<=MOST_WRONG)
		if A.gate is not None:B&=(cell!=byte(A.gate))|(C==byte(A.length-1))
		return Outcomes(G,E,D,F,ones(B))
@A('solutions.ahc063.progress')
def B():
	global np,byte,unpack,TRAIL_WORTH,OFF_CENTRE_COST,SCATTER_COST,WALL_COST,FADING,LENGTH_DISCOUNT,USUAL_LENGTH,SPREAD_SCALE,_TRAIL_WORTH,Progress;import numpy as np;__import__('gridbits.beam');__import__('solutions.ahc063.layer');from solutions.ahc063.tables import byte,unpack;TRAIL_WORTH=.7;OFF_CENTRE_COST=1.7;SCATTER_COST=.55;WALL_COST=.33;FADING=2.;LENGTH_DISCOUNT=.5;USUAL_LENGTH=65;SPREAD_SCALE=8;_TRAIL_WORTH=np.array(TRAIL_WORTH,np.float32)
	class Progress:
		def __init__(A,tables):
			B=tables.size;A._size=byte(B);E,F,J,K,L,M,C=np.eye(7)
			def G(middle):A=L+M-2*middle*(E+F);return np.asarray(A+2*middle**2*C)
			H,N=J-G(B//2),G((B-1)/2);O=((OFF_CENTRE_COST+SCATTER_COST)*H+OFF_CENTRE_COST*N)/(12*B);P=[E+C/2,F+C/2,H*SPREAD_SCALE**2];I=np.array([*P,O+WALL_COST*K],np.float32);A._from_terms,A._constants=I[:,:-1].copy(),I[:,-1:].copy();D=np.maximum(tables.length-np.arange(256),0);Q=min(1,USUAL_LENGTH/tables.length)**LENGTH_DISCOUNT;A._charged=(Q*D/(1+FADING/B**2*D)).astype(np.float32);A._shares=(1/np.maximum(D,1)).astype(np.float32)
		def measure(A,states,goal):D=unpack(states.settled);D*=A._shares.take(states.length+states.trail);B=A._from_terms@np.concatenate([D,np.square(D[:2])]);B+=A._constants;E=B[2];np.sqrt(abs(E),out=E);F,G,H=B[:3].astype(np.uint8);C=states.trail*_TRAIL_WORTH;C+=states.fits;C-=B[3]*A._charged.take(goal);return C,H,F*A._size+G
@A('solutions.ahc063.scan')
def B():
	global np,OFFSETS,ones,MEALS,BLOCK,Scanner;import numpy as np;__import__('solutions.ahc063.layer');from solutions.ahc063.paths import OFFSETS;from solutions.ahc063.tables import ones;MEALS=3;BLOCK=700
	class Scanner:
		def __init__(A,tables):B=tables.cells+1;A._board_starts=np.arange(0,BLOCK*B,B);A._window_starts=A._board_starts[:,None].astype(np.int32).repeat(len(OFFSETS),1);A._plain_boards=np.arange(256,dtype=np.uint8).repeat(B).reshape(-1,B);A._cells=np.array(tables.cells)
		def scan(B,layer,origin,colours):
			D,I,E=layer.tables,layer.states,len(origin);J=np.empty((len(OFFSETS),E),np.uint8);K=np.empty((MEALS,E),np.uint8)
			for L in range(0,E,BLOCK):
				A=slice(L,L+BLOCK);C=I.boards[A];F=D.windows.take(I.pose[A],axis=0);F+=B._window_starts[:len(C)];J[:,A]=C.take(F,mode='wrap').T;G,N=origin[A],B._board_starts[:len(C)]
				for M in range(MEALS):H=D.nearness.take(G,axis=0);H*=ones(C==B._plain_boards.take(colours[M,A],axis=0));O=np.maximum.reduceat(H.ravel(),N);G=K[M,A]=D.by_nearness.take(G*B._cells+O)
			return J,K
import gc,os as C,sys as F
def G():
	for A in('OPENBLAS_NUM_THREADS','OMP_NUM_THREADS','MKL_NUM_THREADS'):C.environ[A]='1'
from gridbits.clock import Deadline as H
from solutions.ahc063.problem import read_problem as I,write_answer as J
K=1.87
def L():A=H.from_process_start(K);gc.disable();G();from gridbits.allocator import reuse_memory as B;from solutions.ahc063.solver import solve;B();J(solve(I(F.stdin.read()),A));C._exit(0)
if __name__=='__main__':L()
