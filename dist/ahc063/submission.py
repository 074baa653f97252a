# onesrc ahc063 fe62488578
onesrc_data=__import__('zlib').decompress(sum(int.from_bytes(('\x00'*12).join(M[D::16]).encode('ascii'),'little')*91**D for M in["2Ou)wOBM4~1PCGdj2_)4hvIi,@rY'{r)h}4L2va0SB||Q;_j8DKo1=ke;10t%kHmj@0QU!Dde,u.QYU3VKZ%F'P*&g]||o3rD9!_f_:w7dv4{lc$Rb9_NavxB@j4lm@kBhY6v2h~w;qVj(wq^&Pc7e~J.BY|5x;ZJ`54jOMDGL+^KfRud,o|+2,7oF%H90i;k4]u^{XYQ$<D0QU'hgZgH[2T6_T9:B<lcQ!C`(~jN,/AP[EiJjA7&w}<mdZ8ZS)*CJdXZXa-ym0DPa[W!c6+l!/Oxjdqb(;]e=zY'Kq'F&E1x5kkco&zqq`@Cjv:~IfZxS17aI}mwwUb,ENCW]N;d.Fv*C*$]tf@>FN7IZ1q37IUq=1*.:So+|qCOov[OGfpq>8!YKU$NV{|)S0IVk!`9G|fuRzR3RbC|nd<$s:W)mLF?CaRBd4kQ^*pi,3%,QrRgYJMP)^}n}Mx1Ia8K(}w85sO|YjaB^89!]m[vhE~)|p<pcGSlQjP3tV2rn0NjMr[JpWV%GJh1vwLt|%F_IHn8}1;xo)c@=Q_-*U]*2ank`u*Cb<fUm/mt/o{XE-D*A8?4}@`g]xpF,Q1c5AFnME/o{je1P=Pl*p+Z_wQSX35H(X|n(*C<>N3ZN<kUQjakZp!2{Mc*G);,bFIehqOcB-wr,+pBx%6`'|c5gIG%J]WzM+KqE@r-a$N10giNqHBrUgEuf'D'bQ|O8gM,~Jl|t$mM2Y.W`;U2TM+IeW1w=vO!6XNK=VJ<T0o5Vf0SrB)nnqZHCn^d.MBSz8dPF/>$EY|=8c+spx~{NjQ~1lTjhtVZup1v$Vbk|cS4<]$[.H_b50uhO^4c]TCOxp6hV@WNs&~(iFd}'mt`Gn8+RTLa/H[w!bO!udSVBeCNCW}dHr/Gl_bEf'3%f;{VmaP7&r@{ca'I*8c+SCv1w/10lB[SH5p?7;q5y&$o`a>+v`T?733HesQe}?O+IfZl,|+3J1FkuJ]us0l;9OKlM[J2XWZYoazib%vt?(Pz:-3ORs'$=XL]BsM+|'o_Rj_nl@OTa}KS+eT%+s!xK^Zgd2INQ}>:y+c+BOd?,q@D{FpXoK!^Inn37ur8a4//G]*>PgiD$dbS5O<rF@Pp4`9&8%YKj0Y;)f.ELV.tj7=6~Tw9943+ThVX;.)4tp&h*4M`26!.q63TZ`ZG-h[tvh4&tU]tT_~h~?cja='$D+NLxJZO$v[N{d4hktR=-;jX:lY^w8p,/NDX~N:kh$tXRFhCWh>Rk/odMdIze_KU2e3Oo&b/(1]il9bJ,hh)+9EHu/O'gJq*&SPNZ^Cba[!d%?'T)tRjq48)3l2sn}RS8`K|^sH7{LivDnI)Z%@dKvgYwI(QXKco3gl2IPbE2R87O!/X.FR~+hm[hx-G73[8R{k]`Ijk5Rg+Yl0GZAH'd!l;c`,W@MlRqj*<cFgx$9l^u>WV38-Rq0.8oM)h~bUC;-H.-5Z7JvR=-z&`3!&g-c5S[JnN$(*:s:*JzUdm_o[>&}!*Km-nS|Ah%=+]L_zc^2m2aJt!m[k&.ni(LSg2a^MM?w&[4r:}CTdULF@mK@!bN^h7*qbF2E.m;D{g>zc|Xc)7N5[Y[L,Y?O+<qPOGQ?=CL=H(Krs}`-k^S%^g'__AZJE38+:m:%Spprd96HbKVXV./PHfXuI/'`tq*(+iKa6JmM0f7!=F[pW-U5s.Gvdz64TekXBEO+?KLG94Kf}BS*eXw<?,t*a|hzk{L[>$1;:2UN>uWhAUp[6y5zBq+*UYe}fRb{SP381Cm**}OQqM+7Q'.Z{Q8;|RX{+5>Ls6<|[{/1X~iWra=+Cze84f<8K3mcO9x{WrkZU(:S$/1eu[h'cw/%_IfBl|^sqiS4;.<c=^4Tq8(S2{AVn:9[$,b3clM$Yvp$@=~M>cU^4`Se(q(bOZuo[eNztl}G1v[uO.Ww}o2oeBlf9b%58y)tLZ,4GLQBVRzc835*PdM'QU8T?AJ(VSm:D|%f)s9)I{A7=-I@dpP4S7psajII&Sm$~R,^z$uNvr6~fdnFf;K@F1OP8r3'9O9l-(Lp2]B?eA>0ji>TR`ar!1cQAZA=M@&:@Lc.4mo>p:|=v@PqwIcm354Ovi.B[mW~2B5wkbi'wM:HB?lvA=y0CIJ%1w*$,n('ggLdVTk^to2(fM>)E[`:OVFVt;}xo^OQI$e-Qxl5?A>qWWkUMRaIU>nm!bM~VnZrPHx_p2o3x7}zje|EgOa;f'o5[{U)]ae~):<{|X25[C*]IblDPL&~v/$LB|j^Fj~F;--@3nvzJ}d2s<E{.c4oP&d2Vv=,HQNfg-id$Kym&w/epxAa'm{iUh{E,`gELIuS:CZz'ClVx^~5Emyq>$T!rO&Qf<6R@Mu*F~AW/$FDM]]GCDoG>}~0]c/F,1P-sqdH!4EH{D~d^@-UCK<Ni}21!K+[zw'@5N%.'eE<dvqZtR@(kXg`B@)c8Wf7]%b4_SE2=Fw's'd;i9]u[?M=IEt]etF1pV81KcrW,X6=tf9*zxND='t0P3MjZl>aM-c*8oU`~QXKq}YfZP@}SQZk&y;zQKU|BC>CYL;hQ3qaRCaNpr&krH_9Zd>N=4j*Gc:9(Xb]8Jrf{2X@IjLe',~7R9CK:058!)A1aha0Kshv=upy~6>-?RCrUlu>V|SnX0`HFl*dEx*]9mYS'8B(/kR/.F%B:e{=am'i5UNrvp/tx}V~f5DjT(ZQo)aIrc>^C*Io'<dcrG6[+!?ujcAI!MrZ;VSY:i`OfK?['TzUjVU&-E]I46Z-c[k73nF68k4|R@^Q!c}uw8cKwCC(zIOkZrl:x_&*=OVG|RViJ{Ih;@1P0^VCXIFWZ+:qQGwkT4{K|`SZUzhksT]-m?9SmG%g(8kx$A+]a(5<mi5CK^t~L+n{|G:RLdUETTab&c1EeZKX]1]@t}juFu`R1,xK4D(gcM/L[,kZZ@u[iC:Dv^JNs2Zs=[hK-JXdHFDPe31zjholInadP'*8(@bqHdb_cm<3^</T,>`cgw^qyTh?5wjC-wn(C9*w5:I]l2apq%tJo5)^BDQ3o.zkU,&P'*}..202F:MLJZI6YmPPoIQHA67w<@ICIP~?i6%$_h9YUdkY{Pje>~ha')C=[kO,0mhEcQ~v`B32]$Q*f{I(I;:`Lj49;1.,}ai0hZQ>uW@YM)EUJctE@MAHJ`>~C&tn$.Iw,ZO!1]z)S=D3Y~g9l!wP<7fW?mhnZQsVEaO8>HTcue+qG;oj'Ax,Zm~JeRn.4keQBt_>`1^5+oD-l1bqab(dN17WzgZY!{m48`R_t@i^Lr*{)hy$kIY4X3Od5~vz@|>k,3p&np.ijs>^8a}6lT%.(Br+gOqGYG(TzAFP@X+$zT/C`>sY]_Hr>/MZ.*`:7lmBYdNEO9d~A%gCz?e8-.8fYsUFO(DW>XS+Hq57W1WXB+YsRpP1hMqZV!Qx2DLFI7vu/;*M;Yt!wx?j_^Ag:~Y,.$Hh;&O]{/Qr38flhwq81Hx[lpA.f.RuNP3+F[*l~wbHQ)uHUU4;8i`/ZlyrEb)fE9!T<y9V:^mO5{_T6{?,6rEY8N2OqRLU)W7HFcjpJ^h^QSwo.oGA@TXQ^^XvpB!WXs<<iPN+c/}Uz=,&;]q`c6aVR}00v^`QFtA8RG4b?C.dWPPItIj*qkN<1oUkGx?(=71qk!Y&J11^dB{!V0n,hHeay0H{l*U5ZdM@^){TXhz$Q{rO2dbfg:6E)sT!3&PA30W0;'my:&)_19*V>[^Y9NC;.Nz3[80DD%=1}^{Ol:Ge:$V+Dy)rFr,PURl>:A|`<n'Gd0/=I+q-JGZ<M1P>S6_)Q0)}F34aIU5u4MulcFnyw-z^odn{jg$[D8NQ`1FLsj8vfTSY(7Fi/N%kL/zMNA,3>9;>Pl8nLMEB*L`5*f6V<XVf=K2O?^t@C|l%;z{h!X~dp)JtZm.1Mc7<W~{b3-TtJj,MMLXF%;b:t-(fgs^`7*XPnp[qHQ}O0l$c@UcVgJPMl]]}C^,neS3$:db22fWEfUT.Yv|ZWMFhC6~G=wlxIxaos@NpSehqkVIY;i1k8:S&wL%@+8R342b3@8K>U}&w.Zv&fQAclX%a.;fAMj_+oYb1I>gxzDBQR!(@+flEM45_nvLwPY81PL(0J;xP{qM,>aj*;!y)@CFo<=ia3,>Rq&93,]Nc7R7ne*0|AhKa0Xfm*^P5PGugF]J])Q{^lY03tv`H'tv@0JPjeTRH*VZmL/YA('!TmzAlNi{QIehzlPDCE3l/-BI+k2YPE`A_p2jNsco9|C/^2{=KA;5&PWNsf0-j6B<10QPCa_DaffLdu[-MpI:mf!a;'zdYOue'EXKC:CYvxLisr,/zF11b12u|C,'sQm/.:@=VVwb~B.sjez)QMzdM%Q[*R{IG./Wq,j=N/3.y[W3acYc/hC5snk4b^z+DE/$0({ONs`{,y.{3_a4!fRL*$NoX~}OIi5?MBJcaMdOR7uR5Ra*ec<nn<f5GVuL|)}~mv:PlB^>DKGFP8/%WEH;X/7kYeL$4CxQ5TSE(<:[5NKf!Is$ej^-=Hj7Ss+s_[WC;-@F(Q/bFxfvd+;ouoA;iX3In0J;l8kxdiSZSN+*%nz(%d<oD%!S_g/f(GT:Y<g(_7M6WEN!d8@)oYad3<FUR2h`mNv?`'0tmdVVM[0FUfS?Zk.*75xV[te9}rrvOswh7P7TNXP,S,jO7F+*vWg!S;.cm!x3lW{:(?JH19vE*_qGP.3(sDP'oGzxrP-,pS@OZIuA0/B?~W9f.dg>~t;h,{zmvyFvbJ0d_jyzbjVe(|(S]GD;-^[2(%,&}|*1~GdXU0T)D-}tUy'eqE['M}2_HVU41Ax4*,{>BW8o!r0:qql'F59E3RpRil7LB1Sr42Dd|-MNbA-unkBr*W7dAuP+<JN.~ti9m7Fj:z):6bGjr`G?pV$~brcQw>6bA8A/x]ckuK;>]H?~HB}>-F2_W86H?]^xVv@'/n'S<2R!'-9R0z~Q&;18Gw*4W_$nr_L![bi*Z'BGx9nG)6TOc&=i*kFZ.k:&y56)W.<1a;lUG*oqq$W~@f+rHzvr68r=&!/m!rRu-XwAs'$wG~y@o6n(M$z!f1bhUP75`U_UvhJq*M^}^^,D<LB(jin+C0!=jr|&vpsh=HuHqU9n[5qnc=M3Oaq4xbz?@^lr<-^=PIw,`3LWO-;N6U>^}1sAmNVQ)2D;|)aQOp5+~6>-gz|K12hC3)IbD.`TN'KLh3{n{qF5px-e-v]4H'JzVv|s.8_&U!)Yub-dov*3>.oy'[<J'H$f13I}9pl75GLjX]dUT=9K[58><hO1|'xm=:!-LQ;9WcPe36{F7_8hW>'4>{C>3R=qZ|y2hZLRBkdl}Nqoaeq2l%5TYq=FCIG'V[rT4%j{Bi*a)o%Pk(+xx=QN-m)dMqmh*~L;5bDUv>WaSP,PFWwMuZ}b5JOa8HrQqM.FZ*89/YBex>YdT=^Y[Z@!KJ2-3-i!yaS0V''nzt5}Mw8lfF`fzD};0WJSPZ0?UZyT_ah$zn/7f<&|Ah]i4oc?IJPbVAMA:fvuTztG8Zd<EswtUYz'D6~-&s&k_6h*6v`|bA]i!ZrRh&+QN<UM-(2c9s8j6YPsR40m3gxDdQJg5NQh<p9-@J=O/+4{2<^&<N$Ff?9bGowFi@ILAjSto`3wsm)XpFXFq=$pb7Y!dS^RFHoS)s:bmP6@U4NcSiTW*9nz1ZC_ZsMaF8V;X^K+oHhzN;pJtWbX*y>hYi{FDei:*Ct,'fMzV8T[&[@)}tgfP@'++fcj|6uP4))%.ZP8&`,aY,1vzFT9CavjA{iDyT),Z<AOs6~Y!MGCSRoKb24xj..LF/Sa;.SwlWLtffL7-0gb_'PPWDBGvpNo'Q_zcXX?_ajYtR,p4~(@uI0J5AYy(i?{2S^j::x>5Und}:CabiF0s~~J9mFBa9?IL^pFFxp0cu72yxN}XM2P.o]&xGB}wF'RR^~d%Oq2yv3_5<JerLRkj>x3WA3RH6j[l6okDXOZ$ASk'l!^&l:Bi^HQL&;wcpftgE^}<~o4;+pi1d5{u'=u^hAz0m.R1O:4[oGgq95Z]6u-1R9|&yTyE4&-p)^WMs*inTQv@&La^j.dZS8ig<Nhj5F6|Si8I=y4x`Q~+$!mfY.>nZJk<>GOe[Rq7IB[wEw=)ZLF0}.41MK`0cQ|[2Y~Rvx;nl_jg$@<[CjAQDlO4rbKZ+$@>D4-pjtN]!<R|pe,_UAnMA,=;]V-|*xtv{EN(zz-]7fr+iCHWY<a2PV-f>5[~?L3Srx$;`LOnvk=La(1'osrnMABz-M$i_O8~Y9-$o_7c%pb+X!VDy/[Q!eH->$`=!E`ZKnDE^?+*sGOJT,HeHM/<r)I0e([0nmC{[A/Edmx_jzr.2c;P3OUmd^x9G4g_7iAwepAM<|.)Y-L3La1i1Ca6YquGMh}94vN4MRRLut[7U}i&'7%{L$NGx%[Z(ad0_`~!srbj[=OBi:[f07=17wRQv**duGCdL'.l?`Oxa'Zuu_~c+sElUE{m9eIBmBlJbxq4qLFv.I@1JT~GSVcPH[Ogzq18I_6,Q`H-p@}[zj8*>W5!q^pCB]?T*P4*aI*]w3R0:U(S)[`yq*^{Poe/FAZ@*Iz*0Fn?-,Fnj%/m6V}n:[UEV'$:jtsE$Vlbt%`EKiZn'~yNP(Gqg9I:-kJRa^A|R%93sgZ@!03W^L]OTf'09PoDYi/yqnr'0!]J5E+{4'.*|X{Qrp0%Qf_<(i>bYXfU75k!Y+Hx_h)%L$`2*teBCmR+p=bwi[$Yy?:`ZT@@pSahW~c2z~yp^9v[fw=*h8B[`[W.&e%t/;a>4J`/a./qtTZla6B_IG~Cv%w%92v`B`$eZ>;_^!CMN{n^,!7t0XDS|a}[&ERy&3.NQ-)414PSJJgW2j3?Kyi3S'eb-*;Kq<tlx[&Ae6rTTY`Sy-88=.,X0lBQ`)Q*zQ=_|5l<Q$*<uH8*>`]4%:QKf8K]=Pf]iBp04W%?WMcT,5hBO<^X.>}%]^!y9XUogflQ6>L.39L*J.<W|.{ohbe%!qlE'P}.u<JXdD_P5w^jr)*+P$mD7nIO79ce-ql^JzA/,:q1;&Wzrk=e6v>bdotlOXu%H.H<VSU/1x$+cL~Lgp}iu[_]E{cE!g|ls?Xb&IB*',,cCJm4t!^(Ks20Mv[g`I?1XXr@sY-6yHQ5GronN%A%M9L8j}yOkFNJTgGmG03ai>wZ*2sorG!z`.(tBTway+2YqUV{r9!P|hw*lqSQHy[7*iBXYQnqRXBYZEfMNc<YXNJbfTk)N>f,A9c*EwLMhWYGoQK8<%V*~Vlbuq_enMS_.2_?qGZ8$7U6!_H~Uy0JJb_{Ie(4&BDTbhKWfS:1<L7~o{5DKkGg`919!;_CA2<$J{YHQwBeN6FmP}:}G+a(g7ThOc^xF8KA{g9E}=vN`Wq;f}A63|cf+a0uwU;l[;/>)$gd},]wssY^P_[b}0M.7N/qOY|ls'o7pQR@!tG[:Lz{ilej9(d<4RhokI}/2KpTl~]g,b_8RE4`n92{FnM^.i?Ac9N`2xnDi';Fea|MaKmGi8=ECD186<qgw[=Bh3Cxn9MwwGYH,~uy]:bETVB}]35{=Lk/&i/>O4rB856mI7W-O14z(U~MBf7k|E5I$J;|N:<VSHaAS6OWjH:VSM5Kc,|c+'[*_p8[p;`rMj&Y[kgd[>2u,$Z{?^Jm$L1qLy%cXlkto`Y^Fyt8ja~zjh*Ez2PQ?(s;:/?C)U1*cr[:k}ZbV]!ejMw2p%wvK_wi:sC5d}Ji.eSf~QxrWP)xtpQ<Fz:'/?G<SXcDZg3JNuR:W3{,*C1)f{VJ8`r+<Y%!k]kj>*p6mmiULd]bl[`u:v_q7BAHT~_8:B+|)Ej?D1AA/J3^)|Ax4A-KN.V!x7H'VAX;|}v04GHFJdA$.G(.u-KS8XdPxqR/g^lWc=6`O[tkCV:!3Xe/8OIU%?,rUc%,nNF880pPaf<2^9f_Q=Ebd'i%m+k-LnZmv[eO[hM(w'}HpscI1)7$Ea,^U%kvSBCvHbX{hX`;o,j)N,Mwo5|I.yj,~Ei?$OZ!q^JO>k`zL^xFv2wZ>Q*Gpj?&kiLgyd0eOnTwN@j4b]pn`Fr^P(_tjq3r3s43v;VROyVQn3!/I;bfq@(cJX^&XK_5QaYXC+`ZY6Z8?v%s2/=.]K:o;uoxR*gXq,u_8ER|eV$t6Qw)E!S?:k-f9x8f}Zde<MIT_{UdKFEx6gS5pl2jB{H;1^pFMX[l3i,Wlew(/oi_p1KL5.w&W^2P_(DM&Ju-frQsm4tTQ$.-[i`K_)Qgd[N<I8%l}PAAQe|A]CI24&;:}pBkNkc<2=gjO`X4S?shBo':Ekd%wp*v9*(|XqpR^[k/..'~K0_D]+qea(Rj(PZnvduthA<m:yy^JWfJq!SOY(s?]~T@V-91~WkjZ;$<1Z?Q1T}d*LW?YdDc@,j@4zI*$U0gHEt]lU|)+6kVVBK'@G?0gcuaF^Tfj2)~/X;'>Vzf&jdPV%usMiLUHlZfL%fO(~O3bB:QH[^sUvg$-u_HxvrTBLh4^'DE<54:g45E9[.C_u@lkjK-Dq{0r~.EA@7J1K|1q^!2G_r8i0<iq,y}ZCe|ojdzq*wpwH?V[qY.uKlUL83>$bNfbM+tlT3n0$6z(SI@P&fxkZghb3.}aA71V(re?A2.qOolrG%ZEuG-Tz8K6jP:XX]TWuLZf+$dai4|+p*-D{mcB1QOSa}eHL!Dk9k@6Xxkv+Hi4(f,V,QBF'|SVpCy5QF?727r@>iN3zO'$~-28SSei>nnYP~8zA*m,:ms(w*`XACmP]q~nNHJvZt]rSG)Qgw&5gj/reu;I^MqYd[/PvKp3'TfW~+$H0!kZ--a>EG_Z.Q;(ZFKgY>IuzsZHb+2a>>AdEB3B&Wl>N52&]FQA5z2:V,-Nk1!|'lC{5|A|!bXNC~)|3s)]7|P_FKO(WF2^bn'T9%x&eq=8,as_.zz-Z<*.*2~XeX^^K>eV|RnTU7`!H2Gi(w=?.cG!5O1jCY1X6)>1S8v0l2/rHkU}-JMOD$TG}[XWxT=g`8E~}uvM7lZ[fN5+x+@]S+ya-<NQ(EFJ&Y>XqjnCy}>^Pvqm&EWQCRh)}dBEr{qx$NEEcxmR)>W8U:iU?sky>oGS@i=$y+v@b}ZQEo0wxiw'ZcF]Ft{eLe:iQ|&]^/B@hQO;3>.k!+h1~3ou3xKJd:c~38d<vhgQcbWM*@xTsav7s&*-Bn&)('LJ%PMENJUqE[$lseG9U1/TR5YU_eZuF1A!iW)sN{80[+0]ZB&a!Vca9/Tr|D|wxo%(`RQ7B}o(k&cd(s7ZSo/sah'[egJ}%b6:/Cz;.f`kw%Zcz2/K]:NKa1sd-`jLEjR(hBuqEI<RdEmirS:bWhzfmPFLC(lS~@NTbldM~*@SX%du}=8kq~CSR`t'0z.+u5zNR2f<hpAd);<}i^$5-L>j^^wo,56?VY29rp@'1o&=~a<Y?4l,h$,t0PnwEFW,31U_9]`V[:fl.H:sq=YDh!.Fp`k&5!o@+^XD4ETR}3I!/ehz|OjwmIT_eZ?UBgm'LC=C*$0qN,<9%aK!C<e=V`vMi.G|FE=q('D?PBHt::3*PHkW>BL<rk/7qa{KwxIK8*^h^Q_A0*u?Oa.]g;G:0DE<*WRe_oI,7td@f&a1$Ad?<(X?N5P1ueJlL9ul*SlV}vR8~+c3egocro37W(+,$ens[W^bwrW`X?Nj`(HZQ0[F~S`[3(yT0X~Y_x?74Gk!Hh1H&Lz>C4Oa?QS;Rb{;[.`9k-Em+OKscBj|(c{/Z;*[SfZ0L.U!p)?wQB,C^}=Bf/4_39da.LQC^fvW[)S@;gA;gGoC:Aa%dfsgz%,GCza@O~'WM(+awq@f.90mIF=J+5}M2Nc!a|jwn5?kEQN^X<cY,jMK'w;$Z_NPo]%*ra}/BN!@g[+y[xXpf=ef_mgbMn*-;FA^s2xK?b;eynVVgcM.AyP{Oyn{}![:!^X!?MS4&?t?;vD|dYK0@cmfDtCLBqv+yTNsFrDbnWR8FP{)FL^3b{6+$Mn16Nvsua3K$mgDq!{j[MKaK(u3];w3ny@E=w_|M'}bqLY(Kl7/%nwRK8km*chlC[0o)m+QXFw(tePBmb0LDrTr[V*^4iLFM?'U86!_.9eqx_,s+%uXZDw$YCc_XB-B,!kP(iu0lTg9|Q7He~'FAhX^x|48_BQ(b;,=|-{-4?HhZP9(HCXXVFWT4MO3{SwGEEqxzr3j8h'[LVj{1:lh$?K*;1DT)D{[;ZLDo8kc<frBZ?.s.+?C8V:)dHE+FyN}a4;sp,Ti6xb$`^ijFe~yTV%<LuQ<MH,nz9_@KTD5lOXAa?sLpy{B,!Lg.&z4+QSON6nlWfxOk:+FtN1t[AQ^G)KS=QTfB*4z[jNiD.J!B3GYg/BKq0:}o!W;y+RgwZ[wZJ@GSD4NcI7-~^5r7XGI:<`[SP2s}ww;jWS+E{zO^?=9@s7^gYe.t22ylv@BVRZ=sO&@e.J/%Hc`]1Y}vLFf(|z).UDgYOLq+]Ag)^^FvUAH{x6{5VFKsA1~3BS.+`)rkpg{wljjuh+A'&N(%eHsR!JmEZ&U~*&:q+Lfc:^`W(AA7K3FZa{pDoVMi*%vKW+Q1_LNToVPV9Wt0H~agX*5~TXm@CdN)~tgx3aQ.kw{_1vY0-qjj-p,bQiGkL[rQwm@]msHKj>IHs@l~C;(zMLWrCg0J-yeZ6ae}VuM(@{L8|DAP3-1X_x~Wvg5wwhC7XI5[72~&'*8$jn88$buayr%6sB6OF|:t+Oq5JV>%MRKoyqu$><lj,;r9ykmLRsI]D-v?4q]CF*6EC$$mibB=%JP9{sy%lp.m<syN`h+YxP:AZwn!PxUdLAD_!T`v@BY7u'<8M:u(Kf7`fEnE%u{$c:Sm>&>-4+oR>y*ObR>*igtG}9t0gDeFhRc(<xhSbG8.$/d}d$B<YEbDu?O)wAm}8k@`8j]PHdug&'cZH*(yLD<qon%NN%Hit{bDaE,A]lM;XLf!=o5'3k?co~tg5;I&--(J'H`pc(5,+o+hsD?CeI}rX$;)8H%;l6nLja^NELSFWfp/WO}s`OxRrH6p<U1ln.?(;%-wCYQYO`Kcv%A!)hcTr,[c2[;L*RxefM])Sk4/=_@=h6f/f}!V72KkN*(T<TU7'&2;i.`MH:{$C1U:Xkw/=:J|K5Ob0{Z2]cokjgq:.mhj3U$7l<5T.CQ%r??H_MvM<0vz6,6ai4=-,ePcgsL=>??}H!<!Bw)4=F@%Vu3s)Do,3}eKre9|&~$LS/Hv-{m+5PrD=pWt*bGqPT(^f;>R8Rj(>,.!-{0/aVq1^i)-.cF`<2ON<Fynf[Rfw`/;@NVz4?3pIz6^WDXK=`DcqD@cjzf!enY{jnp@Xx*u76g|f@qc4Z^~!XAd5[Kb|]:UJuRyo]6l^DIcs`ks@dAW6;%,W@@P9<TWR3|LDq@731Ea,Xg^D6^0bp(_<r[Kn4Hn$zdi+ph!9'!DFq$B,uj*?&tM-StatK>!Om5gD~a!i(FVFf&%pVI4OB5.Y6V(Z~amo$.zKHgWVDVmyc~3PuZ[8(=nHLEQzxSN0S$p>0w@r!S757:d=pVro18/ZS?C^Zgy{Kg>p~(^qe2}.x?<]Bu/5mv5Es`(fSoqu.Nr8g/{~0.n=kY-}_>WN@agX'26LP=f%LlZ}_?8k(dLct'YF1c5Z0npa!&c7lMu$`z*TILh%|ZZ`~l_`H,SA/47_1Jb:*v[umFWmcz4tRWj7J`<p{>_WHP8'_B.]/e]0tiww49mInI=^>~]A.fBwjW!Waf{=k/`fY(nAf;,fn&F/xEhgf$~g3~x=>exUZ2LOgKpp4nXZp[%{+j48R,vM[O*fgM&0{RGRsf(l;s<%~9rAZTk9Bri@8m)74M;;eBVs4H1w)Jkf8CTf;oY:.<+T&rL[%LUsY)PcN)7PH9p5)!OtM*~NHde]5'kqrm,=:79l:)'fBUQ8KsfuLti$]Y|.r-C|+'1'':?p&{5CG723S5:)?JPjm23]9EA!,s!GE1uQdJBS~k3J5],_%]_x|'J6o`|g4t[Vx)=)'9}T^Kf}pH}EX/N=K)Vxh;E94dp4xsFdyYlcVI3QSBw:-]Apqb{Yv2VH^GkPj7k=r0V]B@Y2:l9oAzNS2d6f'_f*?4u7iO}=lBR(K'VqC[kJME&FZabBl62oiN6i0kyvn'}zsxwnxGhItPyVfV-{7WBdG4?Qz3]qZ1op}6f0t0[4X&os%X50)(`R7*kgY<3%X:'pc`vUFp)ldcIW0L{`S/!E(BH*.<RH4I-sXmpO)45CeT*>xv&XLdaR;feSYX;<-K:5dnvb,gi7y.:+8UH98[dCD5-@T5U,|xo-A^kpcZ{C0E5xeYulJ4b=ZUeSARjMpv;`JIc=ZvqSyo%(h~&U0hoR0$AYHEgaq+6WqU(lrfn.irO^8+.k[H<jYf:RmDWqj5cn*Bl_r!E,j%P%R%udXMV,A/nX{.-Yv>V^td5rr;ks7]+]B8BFKK76cn}2iVQs]pvQtbdf]Bi+RPKvS/g9653CWcuIMN0WuX8>dZ,aVT|~nA$x|:h]?4}XW'oBOS5R0RDCl4u?R7dJZ?L.fB+@.|g$h715D9/QeANHwe7LtKi*}OV6Q;*5r9(Oiifl@nxGu1x~1.=!L%u%+C'2+uR{BBI%khd8'l4oqwG^v},bBo<0Za:=P-N%`$|?1kCDHG9qtL-6v4MvMvu@Vp)8_-D}LIL]Y84~e{bdU-!Go9c|V>sf'O:&ahfmn9ea_LaV>g^WdZ*vo0+|,%gj<c~MIp)+chnmZPS/RR~hVz?phB|*ESK]bBXUqjD6{hR6zR7JTc!.%rbL@I|Hi.eDt%6snr{bLSr_{()Hz;TIiyNpjNbrh`XW_Jh_L89bQiq@BOOL&z<Py}VjC35znp@'0q_epYk7[ocBU80X>DV~~b/lT/D(Qpw=Gq&^Rh+70<vI670Ed7YQsiI:/Dz;`X=80=JQf4Zh4MkMd],}.|j$cZZ.zJL*Y5XUb=r7G6=9[(KoZ[Hlq>e9N9'F$8ex.<ug{Ec{goNCPO0tBv}I!g1yx]IsQI3mV4Io/epo[5y>5h+;MtV[rohx1q1Sc@gdduaTg<zSI-0u{2[]NS$&OL`T:s>VHLU[LHUt/gk(8T>JY6u(@_ej7LV3:EG(osVNyEM0F'NJk{e+d`o8IJz!52c18%awvuJW@fP_uSx$^/E9*Z&)2cr-pRTiTTuV<W^^_G^twNX7C|!spn^pkMKGI&,wOE}yTV`N{IA_Db$;Fz'{ObB46aH^a+GGPz^o>eanz*6@udLPppxI7d(axatJ|]yKG*.Z-c9qZe5bmeDpJ^R%x;`8~Poi?*O8SLn<O3`8'?:/?a]gIOf3)B7nZtQETX;,N6ws~,B>VTRd(,MxXQn20S!,]tX<kHU20E1]T]PY[v*tmh?tRk1mOAn2zOMBq_YqEojplRUBM0yO_}r!ej~i{jPbgS@o+?a|-`.icvEQ%Q.Q~fF1$nT'pJdq}ZE2TE`NAsV[^EN(ZGhmI2>w9Y%:+@VKzke_noI$`L72('Z1RK;v+7.2kI&>A@g5Bg4m_|%umNE`L6ww:TV'6U(qb0rb~C&N+Xlx[=~=DX)BI9t/aGw[/tR73!1D;4EWb4hrQp'lMIVr5Ev/JKTRM=+B,d,s]cMjmkS`?=.R]k88Z)0b|f~DP;l`Ii-D*IOWP^!%QBA)Qp7`8G/1Lq$TV|GCGtKEm1|ceT1xF4s]PBwlkn2mm=Ngf^YDo^5C-m+,<Lyx,rXI,sOmNlIvoo+87SU&2JW0ZpNz-X1.:-b3>T2c=Zbgll{yk%0[1Jc~FGKw!;9_cPJo/gO{l(bCcS`nebbaBF}IW,4](m8tWZ0s1!~!)A(;B!p_;?087Qtn-RBvH<!IPIUQa,q1a;0z_<Qm8Id]Wk,pE9;B~Z~W.POOqC~6~XGORGLJQzjK>8V4W=Slj!3a(>Ue{8/0@e&x?:3q)/>&-bNcBV-hstgIT$QA02N9`<dlW.*Kp@hf89_)7(6p5D8x(k(?Xx]/gg[=2Owjv<j7t8RE![2_7PGxObY;bDZX~YKbzG|cVDK/xbYJxqo2znJ;<|mh|yqCCSbLwFV)}VL+g%h-^twsEItfZ]IzsG7(YwZqs9B8gV^[dsY|?JTnc/_P,`3QVo)Z[U9<Jb9t8~+vl,=!__{K{dP'v>wj.KIXueR6xPv9Iof'w)/dYQBr/0H+GPKF|12UW/F|IwK8NZs`{!Hc_E$Htd*Mnq*J%c6/I]nw2j]7U!-W~b1U{>FEpXA&rgr;{MQ]Gm53.suE`Ln*|cVH-RCM;j(&wV]C=[%q,y`Y;ed}LTMmzDuR/$N91+BRX.I>RctRQ,LE+Cz{jW-LxI7_u0cfn/wUh<Y~r-.yseAqv`m'WyhKtsO{2CBQD0(HYMI{`Fu-s9M*[:gP+&)j`@sM(;(kDW;XL`2Zbuf>LhzI4:g@n;b7[mpt/+>%+(ZV_?GGjRt/gt^.cSN5x/2<04}2_cY*gH2@.O.[4l!/XlmNK[SZ%`^PwrugTIW$D,f|8emh!,[@::@+,^RkI0kvFm|*]_H<|PP+wNgh1HK.;xW_SY!6g7>Rrnvn1*|r&@O3kkc2`|)K2L`^Z,n@7YkJp)_8wj-'wj6{sDK|&4L3)]NXW:O?)/JKI||B}9&2h&idDa-gBniqCejfKsXTZe|jvbe&jp'f-lMr..a?|Bi.s4ahU:UAEoz?V%RFVa.x_t%LA7Y^Iv99)wb/Bv%(tAH4qz_TlXK-eXtLd<r/8-|JUoLDWZE|(b[h[iQ*Muc5Eia>CQUq:XAIg&54.NJZW%mUw6)HJei=a_g+jBc%:N16``20u2Y6iv}SzDcGN7CKrBCZpJm>967,{,X)Q.w)$cPGG/TqyARwgKGEWsJ$kj%asC<=%AmO`b^w&iieN_Z4_uR[2(g;F(3jJ20;IsmK}7:TlbOP1aK{$hwCaU?Q132KwP7huJfr`v8<bBxjtg$11X;Vq9_p3X&?C=;MHWLyPRQb5yG7>.+~5uL6''MP|}fnBOALP@WhxzTeCXg/wZnu,6[e[-z:4@p`7dg}0[b':9rUQ*Jd@Hh}n2b{7ysAS`EP|=cvr8(sID~)*gC<m+gW>i?9UWIX|?v?$Sv+-Hq5rB{*VV{9e]R.T0<<Z>J&VjjT[]&N!soQg&'$Ee1Jsx_1)7YQNlb8f>WHl(=NY-&<W,9+SOb:NEbOYn;E4M,iu<+9fX@RgsXzM;]V=S0UEJ}}7ZPRP7iZzwdY~9'KXf%yFto`+awHX22~4.r8LLhDYB-TQYJag>B}6S.]EqDzWYZGmd.a&51ps,r/4!qABqOTl=>'eV3$u'&%sNp$0vu{0i*@AvvUsT5NfV:CTKQ{z:|%HsK75Qd6/_=33:Pu2F}1S}P'u4[5*b<lRra4Zq/gM<yPX/{)l(rP[FH@4IE11N&>b)_HYLtW5A9Kw;zPwD]^oUGrz7<rw4'PxY3mt?;7eIhAF40qBN%Ws.1qD/fM9f|MT$A/vg-LK@IBF(rq4)2Wk@OYh1AByVwz7Y2_`C1~mpr3RVx4?X)cSmuDoyn+*oG&^&K7/=7OZ`YV8[WyK.<.x^/;OkP.@6&%N3[o_sUu{>q%Kh!&*ou+/&@*>f<PcOJ$n[5iH|@go=-i%u)S4dKBNh%!R;+o*k!t_h6{s-a-mV?15a&sIQyj'zJq?>KGUry4;Tx*|Z&oxNuer{HA*f8**6+L`W%Z]B~XyA-`T7urj<lz.~g2Mi:zosjVaR`zL.&jkZ{@;uh>CO/<98'1=,$_u_3q^jIJ?`oS<&499YOA;OQxbhX&c9wVtK>w|V?rON_:-ecxV>;[1o+if^@k}3f@/'Kny7_;0jBFZN;Iq$|Mb@o~5Aa{S@|(slU3)'W6.Uc{yayf:Ckb-tPa}vq,R-ivQyLfhDC*ikiIM:>F'j@LxOGT=yVs</;NL00JGFk^U'G]LO3L$Lh?4[MU?wf$bp88Y~Q;I'qi2xe(iCCmn7e9fxa-jXM?A0nBH!c%V41MN)y>H_u|8(FCYd>TWXZF.;F<D`M{F$3=(5:Y^[Y'N8JmBuQ=W26'PRE-y^pWJ.f5529?G_[)_gnN)[3xF1}s=@<g5{DE@]TvD,0WWYZY6~K!N0[J`u9&Jds'r[uL`Y=>?|s'QJCPp|em{q|!?s7&TGKXJAm()dd5c%bc=8>8`eA~yCRWLZ6:PU=-2;,M^eE'yN086]$->>;xp6<[Meg:,VDf8aHpFv8:<HK}*Hx%Ka6p-tf.@^gV9H!gA5B+U%}SQJc[I<rd:s+DpRy?2)tS/&%fQ7?AAA*0o1xy1pVjF,R;UA20+WPeuRIaWD%Yp?|gw1h;WVb5VLTr^2vFLc7QtP6?GyJn(BLi2P!@R7Ob)'@3(;*7@1~@`,5W_',C0=+;%D/Ii+Ni;8ap`*q06gU$<*3AO!,4u8?fjD&f|_jR+lsMQU?7p)R]&!+ke{Ih3]qh$u,Y>J_]qD8|lQ>n}trpLecHe1.Z6uB17kci{iQX.Bo4!@w2CC>atI:dN];:XR5zP}Zb+eQw;xKiK[8%?5O@Y$rJ6L[NhY)Bx}_Un_<ZHD7{u?9xF}|ujg5i4C@u4x1RN-W=&DT56I|n+V;XdlAnYFngxwU6h$o<->krv`evhUK/j&d2S<hjY(Fp1^=j*Y.5k~n~rc-_/On%-I2uL@nQwp*t>u1;n59jH;5dNQFl7s9g8badB6'&lCY!/i$@Fkq=y*.xmkQR77KUUTy?lXJE=@TNw1T]+|y-467q9:,tS$J<^mj&fjC25CQ0DpFMlR[j7tRi~*I|k6V:h83ZT]A^Joiw~<v(;F|ljg]69VYQBVD1k|b.7l*=hBYRP1!ku@`Jy&}i(cNsjiP0G%wpB<5$yA+$fs^ir:M5x{$/_iD%8{M7iWk6frwqHdG.}a^~!ZJ3g]3'guoRvAtjpHHokn`Q|XZ%_-RUrM3%/$Hfy]b&%uFG.1M%S_D.MG-}6ANV_MXPj+Vs~ET>`E8Pzi[H=>1o/kPJqK%ld128'-_QW8]@n?h7S>4Uf<X)ObowbAF4x1Vs(-[i&K6Rx2z;9[Mawb7`KmfKL5u'LY_+>Z$HG.7xzq[EHY:u_(@gmI9sS4CY$3-n|&!-YeZE@kIZjGd%$=S/+!|J(:hWu8{gH&.%];3lFwr*kOKU=d^_Adv^rGmRcFZ)lFj~1O^}D>4(Tj&ro[.B[g&v$kJnp-Db~P!I},(EGO1B=i{kyEF>-ATRjAQN{xq~DRnA=lz2gs2!sfK,da>/&ong!]}@,SmYHr2q:CIi)x_D/4:?XEcg)_zK5CdV{ID:e'd{a-bQ&A7M5XH6MKBhqCq{gVS~,&b6KEHf`93@e&m`&:.]>OX7FWt@|ynB<MM_HX&lN[0,PaaV~{$Q`p69(iF?WxQ]*^|Igwf<Xp%qm;dQP$X?BjAy,H^4)*<U>[,C(]*Nw=MjX@%S$=l?pa71T5b~=6PE1>j@xZr]4AEzo]H`Cxcc_q4YYAO{(3<mM(cQ&I+pd`OCoB0ffg-b={Wi]3QnQ(,3N5R$nJ9%U!7,>(<vFKD~'XiX'l2&`!R>3g-;nba!FiWH5(hLXYEFz(p.V?|d[uucS^p~F6P|fA9*w<pbWuTJhXaEii0fSxg8P,$`SUZ5iboI.c<t0[`HZKz[MoxgiVK/8Voo!IXIiRY1*avPwN]B,(6Z4-Fnu'ZwtCGq)C(rb0|8Q3^7V+_GEKq%C]9g|$Q9>RB9<&!?Z3082pfCm_$s34ufS=>eL+'g&%P<'8i@s,WJm2a=.qCxD-02F^sGZ1tm!M;KiLW4|SodP052vg,Uy&nYTST4AIz@4S{ev:O_P7u]6qfbFfX~[OGrApg>p7P2M60e+Lj>4%ys/CYDI]pTZ_cDTKA,y|1l.d8~m:8ULiyHS]P)xjF)L|43s59Q==&576-neiZSBi?!u.Y!~:StsprS{A:kYAf8U'@/A_AK5PQ_km|D@]bKf=Wetq9/dQ2>bEe:<|V0%*,:zsL@|z/A-E^iN^VHDV)H;BxybxU)p%h'w_F{gQH)vtV~od;Wa5^/*hV6)59t$P~GMh_dq-sTZ}_Q:K`{O_Lt=_ZKZ8cLu?)F5G'KHVEe{C)j0cvz,,ygjy_{zP5$_Za?GZnFqRcPm8,oyjM8,.]r>rZ|:g$GAOjS,!!<)2zL3wUN4sC~wI`@4rbRs`z{Q2H]+t]0HoVWFNa!}mVmn?dQi}dwmKWKwtEc<({hI)iBD5H&yOTfkIMN<Z,`TTUtxPe9Zec[{EQ4rp+p{lgUXkkH*_FZdC[$k@!fDBbr>@VE]:d>0$aKOhU^/1$=G_,Q;8J~GSaGHdXe^N$C0g*;m@/<d7`G5dqRZM&cu_w5p[-|B::U8,l9BNcKbRS_S4$a$HeIC;5NzhFoq0gXbK?Jr;&Ii~$6<w:Xb%qcu9AN8!Q,1h0s(?syhsz:}-(kRQh+PqjW!-eLr6y0wC-uw6R8|(R(P*a1PBwMCY{c0z2ch=@};&aI>q=UdV?/U4B]?20^gc0GqD/zi%!-TBE'P&.~ojZYlHv%qnZKg.W=2Ta%}p(e0k(bSS0-H+>[uJ=VYwd*N3V;Qp[HHz!BOqZf';&E!IC3~}wZS4)A$7n2KEkA[(d0*Mou(6ynYoP2akK_X3Z=I2vQhuseQJ1|_'IvDNU;(4g<wI2:SCWK|$H>'5ZJr$>^.e6C-^sc66r8()pJ1?45UIJy]BoDE/IA:R$(O8'-s|{(W>n.5XX`NOl]*RaUFCEhNopXq3&cLKVLP-RLmX`R28YgjyD'U=D9c_*<XEj8J|K(_UU]xpEVPHm9jCO>=/E{Uu6W;G-U!]!|M:yPm]iul7m]$17Y^;6:ih1.R+fnW5;^pHVJSwB.<i8O4c)<(dELRW8C^8myQt5?>w0)@_%r%!LPCyvjim0&tW:?kJk@$Anc&vWr.)ne9vv+,+0wU]yzSwHkwlD_P1oK7.i>1$Inwla8f^Vg-6D:Pj++mWJ~M_a;V6rh/`Fd~9BS1+ospiFi%l^V9Up6*k`3ro)mu]YY>^i|c6<X~IZT%%XkDhxRJ0hG^y7Ps2B~p'F+:]n7S=XCS?ZpbGQA8{39]ypnrb1L}@79+lHzzhb0NC0;,:Ts,=aBJjtml>U^GlI@oB'b@+Ds34Um]LP,]t:8e}U&1lv0]bSvn9GX/S*$uO_cvpfr4S[8z13-pN9*C44m9,?n<'[]y_tytRuXR)+WWIWeidHh1K{ML;vz6uhCa{GE;dB=g;u(^DIN~ubZN)Aam*uXMxJ4b{<jITv4GJgO'biHjJI13:w<l:g2ynVaOPr'$rNk.WkA.:v51e$%(/7sk6x3Td~TTdkaqpL('Jjo@u3'L$xXC@.9f|:*.~jzO~!>qdN<?Qt`-ZcNsi0n)S".replace('!','\\')]for D in range(16)).to_bytes(15608,'little')[:15594],-15)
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
onesrc_data=E(onesrc_data,{'/onesrc/0/_/_/_/_/_/_/effort.npz':(0,878),'/onesrc/0/_/_/_/_/_/_/weights.npz':(878,18106)})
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
			C=Glances(options.description.prospects,chosen,A._scores)
			for D in range(1,A._stride):
				A._pacer.record_glance(A.width)
				if not(B:=C.steps(A.layer,int(A._room*GROWTH**D))):return
				A.history.record(*A.take(B));A.width=len(B.parent)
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
		def play(A,options,chosen):A.history.record(*A.advance(options,chosen));A.width=len(chosen)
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
